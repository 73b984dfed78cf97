import re
from pathlib import Path

import jsonschema
import pytest
from click.testing import CliRunner
from ruamel.yaml import YAML

import scengen
from scengen.cli import main
from scengen.game.schema import json_schema
from tests.conftest import REPOSITORY
from tests.games import STRAIT
from tests.manual import blocks, write_tutorial_files

as_an_editor_reads = YAML(typ="safe", pure=True).load  # YAML 1.2, in which `on` is a word


@pytest.mark.parametrize(
    ("page", "words"), [("findings", ("explain", "--all")), ("reference", ("schema", "--markdown"))]
)
def test_generated_pages_are_up_to_date(run, page, words):
    assert run(*words).stdout == (REPOSITORY / "docs" / f"{page}.md").read_text(encoding="utf-8")


def test_the_schema_accepts_our_sources_and_not_a_misspelt_key():
    validator = jsonschema.Draft202012Validator(json_schema())
    scenarios = [STRAIT, *(file.parent for file in REPOSITORY.glob("sources/*/scenario.yaml"))]
    for file in (file for folder in scenarios for file in folder.glob("*.yaml")):
        assert [error.message for error in validator.iter_errors(as_an_editor_reads(file.read_bytes()))] == []
    assert not validator.is_valid({"units": {"tank": {"domain": "land", "atack": 3}}})


@pytest.mark.parametrize("page", ["docs/sources.md", "docs/hexes.md"])
def test_the_examples_of_a_page_build_and_suit_the_schema(page, run, tmp_path):
    write_tutorial_files(tmp_path, page)
    games = [file.parent for file in tmp_path.glob("*/scenario.yaml") if file.parent.name != STRAIT.name]
    assert games
    for game in games:
        assert [
            f.message for f in scengen.validate(game).findings if f.severity != scengen.Severity.NOTE
        ] == []
        assert scengen.build(game, targets=["triplea", "vassal"]).paths
    validator = jsonschema.Draft202012Validator(json_schema())
    for block in (each for each in blocks(page, "yaml") if "base:" not in each):
        assert [error.message for error in validator.iter_errors(as_an_editor_reads(block))] == []


def test_the_variants_that_the_manual_shows_are_valid(run):
    Path("cavalry.yaml").write_text(blocks("docs/sources.md", "yaml")[-1])
    Path("dear.yaml").write_text(blocks("README.md", "yaml")[0])
    assert scengen.validate("cavalry.yaml", "dear.yaml").passes(strict=True)


def test_the_workbenchs_commands_work(run):
    new, export, *others = (block.split()[1:] for block in blocks("docs/workbench.md", "sh"))
    assert [run(*new).exit_code, run(*export).exit_code] == [0, 0]
    source = Path("my-game/scenario.yaml")
    source.write_text(
        re.sub(r"^setup:\n(  .*\n)+", blocks("docs/workbench.md", "yaml")[0], source.read_text(), flags=re.M)
    )
    assert [run(*words).exit_code for words in others] == [0, 0]
    assert ("setup.xlsx" in source.read_text(), "Northkeep" in source.read_text()) == (True, False)
    assert Path("build/my-game/my-game-board.pdf").exists()


def test_the_example_in_python_runs(capsys):
    exec(blocks("docs/python.md", "python")[0])
    assert "mines" in capsys.readouterr().out


@pytest.mark.parametrize(
    "page", [REPOSITORY / "README.md", *sorted(REPOSITORY.glob("docs/*.md"))], ids=lambda page: page.name
)
def test_every_link_leads_somewhere(page):
    for file, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8")):
        target = page.parent / file if file else page
        assert target.exists(), file
        if anchor:
            headings = re.findall("^#+ (.*)", target.read_text(encoding="utf-8"), re.M)
            assert anchor in {re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings}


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


def test_every_command_in_the_manual_is_understood():
    """Some take hours or several computers, so these are only read as the command line would read them."""
    pages = ["README.md", *(f"docs/{page.name}" for page in REPOSITORY.glob("docs/*.md"))]
    lines = [line for page in pages for block in blocks(page, "sh") for line in block.splitlines()]
    commands = [line.split(" > ")[0].split()[1:] for line in lines if line.startswith("scengen ")]
    assert len(commands) > 20
    for name, *words in commands:
        main.get_command(None, name).make_context(name, words)
