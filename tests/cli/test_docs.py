import re
from pathlib import Path

import jsonschema
import pytest
import yaml

import scengen
from scengen.model.schema import json_schema
from tests.conftest import REPOSITORY
from tests.games import STRAIT


def blocks(page, language):
    text = (REPOSITORY / page).read_text(encoding="utf-8")
    return re.findall(rf"^```{language}\n(.*?)^```", text, re.M | re.S)


@pytest.mark.parametrize(
    ("page", "words"), [("findings", ("explain", "--all")), ("reference", ("schema", "--markdown"))]
)
def test_generated_pages_are_up_to_date(run, page, words):
    assert run(*words).stdout == (REPOSITORY / "docs" / f"{page}.md").read_text(encoding="utf-8")


def test_the_schema_accepts_our_sources_and_not_a_misspelt_key():
    validator = jsonschema.Draft202012Validator(json_schema())
    for file in [STRAIT / "scenario.yaml", *REPOSITORY.glob("sources/*/scenario.yaml")]:
        assert [error.message for error in validator.iter_errors(yaml.safe_load(file.read_bytes()))] == []
    assert not validator.is_valid({"units": {"tank": {"domain": "land", "atack": 3}}})


def test_the_examples_of_sources_are_valid(run):
    scenario, scripts, variant = blocks("docs/sources.md", "yaml")
    Path("rivers.yaml").write_text(f"{scenario}calendar: {{start: Spring 1900}}\n{scripts}")
    Path("cavalry.yaml").write_text(variant)
    Path("dear.yaml").write_text(blocks("README.md", "yaml")[0])
    assert scengen.validate("rivers.yaml", "cavalry.yaml", "dear.yaml").passes(strict=True)


def test_the_overlay_that_the_manual_teaches_builds(run):
    Path("airfields.yaml").write_text(blocks("docs/importing.md", "yaml")[0])
    lines = [line for block in blocks("docs/importing.md", "sh")[:2] for line in block.splitlines()]
    assert [run(*line.split()[1:]).exit_code for line in lines] == [0, 1, 0]
