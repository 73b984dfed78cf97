import pytest

from tests.robustness.fuzz import Parsers


@pytest.fixture(scope="module")
def parsers(tmp_path_factory):
    return Parsers(tmp_path_factory.mktemp("fuzz"))


@pytest.mark.parametrize("name", Parsers.NAMES)
def test_damage_gives_a_refusal_or_a_result_and_never_a_traceback(parsers, name):
    assert {
        parsers.refuses(name, seed) for seed in range(10 if name in ("vassal", "triplea_xml") else 60)
    } == {True, False}
