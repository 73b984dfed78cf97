import pytest

from tests.engines.triplea.harness import TripleA
from tests.engines.triplea.installation import find_installation
from tests.games import STRAIT, built


@pytest.fixture(scope="session")
def triplea(tmp_path_factory):
    """The real engine, in one Java process for all the tests of this worker."""
    installation = find_installation()
    classes = tmp_path_factory.mktemp("triplea-driver")
    installation.compile_driver(classes)
    engine = TripleA(installation, classes, tmp_path_factory.mktemp("triplea-home"))
    yield engine
    engine.close()


@pytest.fixture
def play(triplea):
    """Starts a game, and at the end requires that the engine has complained of nothing."""
    started = []

    def start(scenario, *variants, ai=None):
        started.append(triplea.start(built("triplea", scenario, *variants), ai=ai))
        return started[-1]

    yield start
    assert not started or started[-1].stderr == "", started[-1].stderr


@pytest.fixture
def cook(play, triplea):
    """Starts the cookbook with some recipes. Only today's engine can play those that say so."""

    def start(*recipes):
        (xml,) = built("triplea", "cookbook", *recipes).glob("map/games/*.xml")
        if not triplea.is_current and b'minimumVersion="1.9"' not in xml.read_bytes():
            pytest.skip("this needs today's TripleA")
        return play("cookbook", *recipes)

    return start


@pytest.fixture
def game(play):
    return play(STRAIT, "arsenal")
