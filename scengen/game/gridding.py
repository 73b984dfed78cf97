"""Writes a grid of hexes out as spaces, borders and regions, so that the rest of a game can name them."""

from collections.abc import Iterable, Iterator

from scengen.diagnostics import (
    Fault,
    Finding,
    InputError,
    Severity,
    Span,
    loose,
    raise_on_errors,
    span_of,
    suggest,
)
from scengen.loader.nodes import Items, Node, Table, Text, located
from scengen.model.board_map import MOST_SPACES
from scengen.model.hex_map import HexMap, TextPicture
from scengen.model.reading import read_model
from scengen.ruleset.grid import Cell

BAD_HEX_MAP = Fault(
    "bad-hex-map",
    Severity.ERROR,
    """A grid of hexes names a hex that it does not have, or has a text picture that does not fit it.

    A picture has one line for each row, and in it one character for each column. Every character but the dot is
    listed under `key`. A grid has at most 5,000 hexes, and no `territories` or `sea_zones` beside it.""",
)
_SEA, _IMPASSABLE = "sea", "impassable"
_FREE_TEXT = ("title", "text", "description", "charts", "hexes", "odds", "roll", "triplea", "vassal")


def expand_grid(board: Table, scenario: Table) -> None:
    """`scenario` may be empty. Raises `InputError`."""
    if (key := board.key_like("hexes")) is None:
        return
    found: list[Finding] = []
    hexes = read_model(HexMap, Table([(key, located(board[key]))]).table(key), found)
    raise_on_errors(found)
    assert hexes is not None
    if board.table("territories") or board.table("sea_zones"):
        raise _bad(
            "a map has either `hexes`, or territories and sea zones", key.span, "delete one or the other"
        )
    if hexes.columns * hexes.rows > MOST_SPACES:
        raise _bad(f"a grid has at most {MOST_SPACES:,} hexes", key.span, "use fewer columns or rows")
    grid = _Grid(hexes)
    grid.write(board, board.table(key), key.span)
    grid.serve(scenario, board)


class _Grid:
    def __init__(self, hexes: HexMap) -> None:
        self._hexes, self._lattice = hexes, hexes.lattice
        self._names = {cell: Text(number, hexes.span) for number, cell in self._lattice.by_number.items()}
        self._cities: dict[str, Cell] = {}
        for name, number in hexes.cities.items():
            cell, *others = self._cells([number])
            if others or cell in self._cities.values() or self._lattice.block(name):
                remedy = "give each city one hex of its own, and a name that is not a hex's number"
                raise _bad(f"{name} cannot be at {number}", span_of(number), remedy)
            self._cities[loose(name)], self._names[cell] = cell, Text(name, span_of(name))
        self._regions = self._from_the_earth()
        for picture in hexes.pictures:
            for name, cell in self._drawn(picture):
                self._regions.setdefault(
                    loose(name) if loose(name) in (_SEA, _IMPASSABLE) else name, []
                ).append(cell)
        dry = {*self._cells(hexes.land), *self._cities.values()}
        self._sea = {*self._regions.pop(_SEA, ()), *self._cells(hexes.sea)} - dry
        self._closed = {*self._regions.pop(_IMPASSABLE, ()), *self._cells(hexes.impassable)}

    def write(self, board: Table, written: Table, at: Span) -> None:
        land, seas = Table(span=at), Table(span=at)
        for cell, name in self._names.items():
            near = [each for each in cell.neighbours() if each in self._names]
            is_sea = cell in self._sea
            alike = (self._names[each] for each in near if each > cell and (each in self._sea) == is_sea)
            entry = (seas if is_sea else land)[name] = Table([("borders", Items(alike, at))], at)
            if not is_sea:
                entry["coasts"] = Items((self._names[each] for each in near if each in self._sea), at)
                entry |= {_IMPASSABLE: Text("true", at)} if cell in self._closed else {}
        for section, spaces in (("territories", land), ("sea_zones", seas)):
            board[board.key_like(section) or Text(section, at)] = spaces
        regions = _section(board, "regions")
        for region, listed in list(regions.items()):
            members = listed if isinstance(listed, Items) else [listed]
            regions[region] = Items((each for item in members for each in self._spelt_out(item)), listed.span)
        for region, cells in self._regions.items():
            own = regions.setdefault(
                regions.key_like(region) or Text(region, span_of(region)), Items(span=at)
            )
            if isinstance(own, Items):
                own += [self._names[cell] for cell in cells]
        numbers = {name: self._lattice.number(self._cities[loose(name)]) for name in self._hexes.cities}
        ports = dict.fromkeys(self._names[cell] for cell in self._cells(self._hexes.ports))
        for key, value in (("cities", numbers), ("ports", list(ports))):
            written[written.key_like(key) or key] = located(value, at)

    def serve(self, scenario: Table, board: Table) -> None:
        """Declares the blocks of hexes that the scenario names, and fills in what a grid lets it leave out."""
        regions = board.table("regions")
        for text in _texts(Table((key, value) for key, value in scenario.items() if value is not board)):
            if regions.like(text) is None and len(cells := self._lattice.block(text) or ()) > 1:
                regions[text] = Items((self._names[cell] for cell in cells), text.span)
        for name, terrain in scenario.table("terrain").items():
            if regions.like(name) is not None and not scenario.table("terrain", name).like("in"):
                entry = terrain if isinstance(terrain, Table) else Table(span=span_of(name))
                scenario.table("terrain")[name] = Table(
                    [*entry.items(), ("in", Text(name, span_of(name)))], entry.span
                )
        self._set_up_regions(scenario.table("setup"), regions)

    def _set_up_regions(self, setup: Table, regions: Table) -> None:
        """An entry for a region goes to each of its hexes, where that does not say otherwise."""
        own = {self._spelt_out(Text(name))[0]: name for name in setup if self._lattice.block(name)}
        own |= {self._names[self._cities[loose(name)]]: name for name in setup if loose(name) in self._cities}
        for name in [each for each in setup if isinstance(regions.like(each), Items)]:
            shared = setup.table(name)
            del setup[name]
            own = {space: key for space, key in own.items() if key != name}
            for space in (each for each in regions.like(name) or () if isinstance(each, Text)):
                key = own.setdefault(space, Text(space, span_of(name)))
                entry = setup[key] = setup.table(key) if key in setup else Table(span=shared.span)
                entry |= {part: value for part, value in shared.items() if entry.like(part) is None}

    def _spelt_out(self, item: Node) -> list[Node]:
        cells = self._lattice.block(item) if isinstance(item, Text) else None
        return [Text(self._names[cell], item.span) for cell in cells] if cells else [item]

    def _cells(self, blocks: Iterable[str]) -> Iterator[Cell]:
        for block in blocks:
            cells = (
                [self._cities[loose(block)]] if loose(block) in self._cities else self._lattice.block(block)
            )
            if not cells:
                first, *_, last = [*self._lattice.by_number] * 2
                raise _bad(f'there is no hex "{block}"', span_of(block), f"they run from {first} to {last}")
            yield from cells

    def _drawn(self, picture: TextPicture) -> Iterator[tuple[str, Cell]]:
        hexes, at = self._hexes, picture.span_of("text")
        rows = ["".join(line.split()) for line in picture.text.splitlines() if line.strip()]
        if len(rows) != hexes.rows:
            remedy = "write one line for each row, indented under `text: |`"
            raise _bad(f"the picture has {len(rows)} lines, and the grid {hexes.rows} rows", at, remedy)
        for row, letters in enumerate(rows):
            if len(letters) != hexes.columns:
                message = f"line {row + 1} of the picture has {len(letters)} hexes, and not {hexes.columns}"
                raise _bad(message, at, "write one character for each column, and a dot for a plain hex")
            for column, letter in enumerate(letters):
                if letter in picture.key:
                    yield picture.key[letter], self._lattice.cell(column, row)
                elif letter != ".":
                    raise _bad(f'line {row + 1} of the picture has "{letter}"', at, "list it under `key`")

    def _from_the_earth(self) -> dict[str, list[Cell]]:
        if (covers := self._hexes.covers) is None:
            return {}
        from scengen.earth import load_earth  # slow to import
        from scengen.earth.sampling import provinces_under

        lattice, order = self._lattice, -1 if self._lattice.is_pointed else 1
        middles = [(1.5 * cell.line + 1, 0.866 * (cell.halves + 1))[::order] for cell in self._names]
        size = (1.5 * lattice.lines + 0.5, 0.866 * (2 * lattice.length + 1))[::order]
        under = provinces_under([(x, y) for x, y in middles], 1, (size[0], size[1]), covers)
        found = dict(zip(self._names, under, strict=True))
        regions = {_SEA: [cell for cell, province in found.items() if province is None]}
        for name, selectors in self._hexes.countries.items():
            for unknown in (each for each in selectors if not load_earth().select(each)):
                remedy = suggest(unknown, load_earth().selectors, "see `scengen provinces`")
                raise _bad(f'there is no country or province "{unknown}"', span_of(unknown), remedy)
            chosen = {area for each in selectors for area in load_earth().select(each)}
            regions[name] = [cell for cell, province in found.items() if province in chosen]
        return regions


def _section(table: Table, name: str) -> Table:
    section = table[table.key_like(name) or Text(name, table.span)] = table.table(name)
    return section


def _texts(node: Node) -> Iterator[Text]:
    if isinstance(node, Text):
        yield node
    elif isinstance(node, Items):
        yield from (text for item in node for text in _texts(item))
    else:
        for key, value in node.items():
            yield Text(key, span_of(key))
            yield from () if loose(key) in _FREE_TEXT else _texts(value)


def _bad(message: str, at: Span, remedy: str) -> InputError:
    return InputError([BAD_HEX_MAP.found(message, at=at, help=remedy)])
