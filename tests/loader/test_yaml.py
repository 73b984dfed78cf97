import random

import pytest
import yaml

from scengen.diagnostics import InputError, SourceFile
from scengen.loader.yaml_reader import parse_yaml
from scengen.loader.yaml_writer import yaml_text
from scengen.storage.tree import folder_tree
from scengen.triplea.properties import properties_bytes
from scengen.triplea.reading import read_properties

AWKWARD = [
    "no",
    "1.0",
    "007",
    "a: b",
    "#x",
    "-",
    " a",
    "é",
    "'",
    '"',
    "[",
    "{",
    "null",
    "~",
    "a,b",
    "\\",
    "*",
    "=",
    "𝔸",
]


def awkward(chance):
    return "".join(chance.choices(AWKWARD, k=chance.randint(1, 3)))


@pytest.mark.parametrize("seed", range(30))
def test_what_the_yaml_writer_writes_reads_back(seed):
    chance = random.Random(seed)
    data = {f"k{n}{awkward(chance)}": {"a": awkward(chance), "b": [awkward(chance), n]} for n in range(5)}
    text, findings = yaml_text(data), []
    assert yaml.safe_load(text) == data
    assert list(parse_yaml(SourceFile("a.yaml", text), findings)) == list(data)
    assert findings == []


@pytest.mark.parametrize("seed", range(30))
def test_what_the_properties_writer_writes_reads_back(seed, tmp_path):
    chance = random.Random(seed)
    entries = {awkward(chance): awkward(chance) + chance.choice(["", "\n"]) for _ in range(5)}
    (tmp_path / "a.properties").write_bytes(properties_bytes(entries))
    assert read_properties(folder_tree(tmp_path, ["a.properties"]), "a.properties").values == entries


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("```yaml\na: 1\n```\n", "delete it"),
        ("a:\xa01\nb: 2\n", "line 1 has a no-break"),
        ("a:\n\tb: 1\n", "use spaces"),
    ],
)
def test_text_as_people_paste_it_gets_its_cause_named(text, cause):
    with pytest.raises(InputError) as caught:
        parse_yaml(SourceFile("a.yaml", text), [])
    assert cause in caught.value.findings[0].help
