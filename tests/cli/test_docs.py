from pathlib import Path

import jsonschema
import pytest
import yaml
from click.testing import CliRunner

import scengen
from scengen.cli import main
from scengen.game.schema import json_schema
from tests.conftest import REPOSITORY
from tests.games import STRAIT
from tests.manual import blocks, write_tutorial_files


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


def test_the_tutorials_commands_work(run, tmp_path, monkeypatch):
    monkeypatch.setattr(Path, "home", lambda: tmp_path)
    (tmp_path / "triplea" / "downloadedMaps").mkdir(parents=True)
    starting, finishing = blocks("docs/tutorial.md", "sh")
    assert [run(*line.split()[1:]).exit_code for line in starting.splitlines()] == [0, 0]
    write_tutorial_files(tmp_path)
    assert [run(*line.split()[1:]).exit_code for line in finishing.splitlines()] == [0, 0, 0, 0]
    assert all(Path(name).exists() for name in ("build/duchies/duchies.vmod", "duchies.html"))
    assert list(Path("triplea/downloadedMaps").glob("*duchies*"))


def test_every_command_has_an_example(run):
    for name in main.list_commands(None):
        assert f"scengen {name}" in run(name, "--help").stdout.partition("Example")[2], name


@pytest.mark.parametrize(
    ("typed", "completed"),
    [
        ("prev", "preview"),
        ("build world-t", "world-tactics"),
        ("build world-tactics --variant sov", "soviet-truce"),
    ],
)
def test_the_shell_completes(typed, completed):
    words = {"COMP_WORDS": f"scengen {typed}", "COMP_CWORD": str(len(typed.split()))}
    result = CliRunner().invoke(
        main, [], prog_name="scengen", env={"_SCENGEN_COMPLETE": "bash_complete"} | words
    )
    assert result.stdout.split() == [f"plain,{completed}"]


def test_the_hex_tutorials_commands_work(run, tmp_path):
    folder = write_tutorial_files(tmp_path, "docs/hex-tutorial.md")
    assert sum(len(file.read_text().splitlines()) for file in folder.iterdir()) < 100
    (commands,) = blocks("docs/hex-tutorial.md", "sh")
    assert [run(*line.split()[1:]).exit_code for line in commands.splitlines()] == [0, 0, 0]
    assert scengen.validate(folder, "build/aldwick/aldwick.vmod").passes(strict=True)
