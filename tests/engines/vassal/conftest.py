import pytest

from tests.engines.vassal.table import Table
from tests.games import STRAIT, built


@pytest.fixture(scope="session")
def open_module():
    """A JVM holds one module, so each stays open while tests ask for it."""
    tables = {}

    def table_for(module):
        if module not in tables:
            for old in tables.values():
                old.engine.close()
            tables.clear()
            tables[module] = Table(module)
        return tables[module]

    yield table_for
    for table in tables.values():
        table.engine.close()


@pytest.fixture
def sit(open_module):
    """A new game. Any complaint from the engine fails the test."""
    return lambda scenario, *variants, start=True: open_module(built("vassal", scenario, *variants)).new(
        start=start
    )


@pytest.fixture
def table(sit):
    return sit(STRAIT, "arsenal", "sea-mines")
