import shutil

import pytest
from click.testing import CliRunner

from scengen.cli import main
from tests.games import STRAIT


@pytest.fixture
def run(tmp_path, monkeypatch):
    """Runs a command in a scratch folder that holds a copy of the fixture as `strait`."""
    shutil.copytree(STRAIT, tmp_path / "strait")
    monkeypatch.chdir(tmp_path)
    return lambda *words: CliRunner().invoke(main, [str(word) for word in words], catch_exceptions=False)
