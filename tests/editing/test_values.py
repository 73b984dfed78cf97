import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from scengen.editing.values import CannotEditError, put

TEXTS = [
    "format: 1  # kept\nsetup:\n",
    "format: 1  # kept\nsetup: {}",
    "# kept\r\nsetup:\r\n  A: {owner: Red, units: {tank: 2}}\r\n  B:\r\nformat: 1\r\n",
    "format: 1\nsetup:\n  A:\n    units:\n      tank: 2  # kept\n    owner: Red\n",
    "{format: 1, setup: {A: {owner: Red}}}  # kept\n",
]
KEYS = st.tuples(st.just("setup"), st.sampled_from(["A", "B", "No: 1"])).flatmap(
    lambda start: st.sampled_from(
        [(*start, "owner"), (*start, "units", "tank"), (*start, "forces", "Red", "ship")]
    )
)


def leaves(tree, keys=()):
    if not isinstance(tree, dict):
        return {} if tree is None else {keys: tree}
    return {path: leaf for key, value in tree.items() for path, leaf in leaves(value, (*keys, key)).items()}


@settings(max_examples=150, derandomize=True, deadline=None)
@given(
    st.sampled_from(TEXTS),
    st.lists(st.tuples(KEYS, st.sampled_from([None, 3, "Blue", ["x", "y z"], ["x"]])), max_size=5),
)
def test_an_edit_changes_its_value_and_nothing_else(text, edits):
    expected = leaves(yaml.safe_load(text))
    for keys, value in edits:
        text, expected = (
            put(text, keys, value),
            {k: v for k, v in (expected | {keys: value}).items() if v is not None},
        )
        assert leaves(yaml.safe_load(text)) == expected
        assert "# kept" in text


def test_a_value_that_is_shared_through_an_anchor_is_left_alone():
    with pytest.raises(CannotEditError):
        put("setup:\n  A: &same {income: 1}\n  B: *same\n", ("setup", "B", "income"), 2)
