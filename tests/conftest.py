from pathlib import Path

import pytest

from tests.golden import compare

REPOSITORY = Path(__file__).parent.parent


@pytest.fixture(scope="session")
def shared():
    """The folder of other people's maps beside the repository. They are test input, and never copied in."""
    folder = REPOSITORY.parent / "shared"
    if not (folder / "real-maps").is_dir():
        pytest.skip("needs published maps in ../shared/real-maps")
    return folder


def pytest_addoption(parser):
    parser.addoption("--update-golden", action="store_true", help="write the golden files anew")


@pytest.fixture
def golden(request):
    """`golden(name, text)` requires the text to equal the file `golden/NAME` beside the test."""
    update = request.config.getoption("--update-golden")
    return lambda name, text: compare(text, request.path.parent / "golden" / name, update=update)
