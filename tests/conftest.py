from pathlib import Path

import pytest

REPOSITORY = Path(__file__).parent.parent


@pytest.fixture(scope="session")
def shared():
    """The folder of other people's maps beside the repository. They are test input, and never copied in."""
    folder = REPOSITORY.parent / "shared"
    if not (folder / "real-maps").is_dir():
        pytest.skip("needs published maps in ../shared/real-maps")
    return folder
