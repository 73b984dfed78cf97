from pathlib import Path

import pytest


@pytest.mark.parametrize("words", [(), ("--from", "strait"), ("--from", "world-tactics")])
def test_a_new_game_is_short_clean_and_never_written_over(run, words):
    folder = "games/Ünser game #1"
    assert run("new", folder, *words).exit_code == 0
    written = Path(folder, "scenario.yaml").read_text(encoding="utf-8")
    assert len(written.splitlines()) < 60
    assert run("validate", folder, "--strict").exit_code == 0
    assert run("new", folder).exit_code == 2
    assert Path(folder, "scenario.yaml").read_text(encoding="utf-8") == written


def test_a_new_variant_differs_from_its_base_in_one_way(run):
    run("new", "richer", "--from", "strait")
    assert len(run("diff", "richer").stdout.splitlines()) == 1
