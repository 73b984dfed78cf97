import pytest

from tests.engines.hexes.table import HexTable
from tests.games import built


@pytest.fixture(scope="module")
def seat():
    """A new game. A JVM holds one module, so each stays open while tests ask for it."""
    tables = {}

    def start(scenario, *variants, **options):
        if (module := built("vassal", scenario, *variants)) not in tables:
            while tables:
                tables.popitem()[1].engine.close()
            tables[module] = HexTable(module)
        return tables[module].new(**options)

    yield start
    for table in tables.values():
        table.engine.close()
