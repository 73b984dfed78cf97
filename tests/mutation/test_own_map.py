"""A share of the mutation test that needs no engine: today's TripleA has given its verdicts beforehand."""

import json

import pytest

from tests.engines.triplea.installation import find_installation
from tests.mutation.edits import Edit
from tests.mutation.judge import judging
from tests.mutation.own import RECORD, own_specimen
from tests.mutation.scoring import errors, new_errors, points_at

VERDICTS = [(Edit(*edit), is_taken) for *edit, is_taken in json.loads(RECORD.read_text(encoding="utf-8"))]
# What loads and then cannot work: each of these stops the game later, or leaves a unit or a rule unusable.
FAILS_IN_PLAY = {
    "bad-attribute", "bad-point-file-line", "broken-canal", "broken-step", "misnamed-attachment", "missing-attachment",
    "missing-unit-image", "player-without-capital", "undeclared-name", "unit-out-of-element",
}  # fmt: skip


def test_what_the_engine_refuses_gets_an_error_that_points_at_it(tmp_path):
    specimen = own_specimen(tmp_path)
    assert errors(specimen) == []
    refused = [edit for edit, is_taken in VERDICTS if not is_taken]
    missed = [edit for edit in refused if not points_at(specimen, edit, new_errors(specimen, edit, []))]
    assert len(refused) == 200
    assert len(missed) <= 0.02 * len(refused), missed


def test_what_it_accepts_gets_an_error_only_if_it_fails_in_play(tmp_path):
    specimen = own_specimen(tmp_path)
    found = {edit: new_errors(specimen, edit, []) for edit, is_taken in VERDICTS if is_taken}
    assert [
        (edit, each.message) for edit in found for each in found[edit] if each.code not in FAILS_IN_PLAY
    ] == []
    assert sum(map(bool, found.values())) <= 0.15 * len(found)


@pytest.mark.engine
def test_the_recorded_verdicts_are_the_engines(tmp_path):
    if find_installation().api != "current":
        pytest.skip("the judge is today's TripleA: set SCENGEN_TRIPLEA")
    specimen = own_specimen(tmp_path)
    with judging() as judge:
        for edit, is_taken in VERDICTS:
            with specimen.edited(edit):
                with_files = not edit.file.endswith(".xml") or edit.kind == "territory"
                assert (judge(specimen, with_files=with_files) == "ok") == is_taken, edit
