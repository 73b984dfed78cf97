import pytest

from tests.engines.triplea.harness import TripleA
from tests.engines.triplea.installation import find_installation


@pytest.fixture(scope="session")
def triplea(tmp_path_factory):
    """The real engine, in one Java process for all the tests of this worker."""
    installation = find_installation()
    classes = tmp_path_factory.mktemp("triplea-driver")
    installation.compile_driver(classes)
    engine = TripleA(installation, classes, tmp_path_factory.mktemp("triplea-home"))
    yield engine
    engine.close()
