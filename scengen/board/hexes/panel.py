"""What stands beside a grid: the title, the terrain key, tracks and boxes."""

from collections.abc import Iterator, Mapping

from scengen.art import TITLE_FONT
from scengen.board.hexes import signs
from scengen.board.hexes.lettering import lettering
from scengen.board.hexes.sheet import (
    HEADING,
    KEY_ROW,
    MARGIN,
    PANEL_WIDTH,
    TITLE_HEIGHT,
    Sheet,
    key_entries,
    track_cell,
)
from scengen.board.layout import Layout
from scengen.board.palette import CREAM, INK
from scengen.ruleset import Ruleset
from scengen.ruleset.ground import BorderKind, Terrain
from scengen.ruleset.wording import capitalised, signed

_HEX = '<path d="M-48 0-24-42h48L48 0 24 42h-48z" fill="{}" stroke="#2b2219" stroke-width="2"/>'


def panel_svg(game: Ruleset, layout: Layout, sheet: Sheet) -> str:
    left, top, grid = sheet.panel_left, MARGIN + TITLE_HEIGHT, game.map.grid
    assert grid is not None
    middle = left + PANEL_WIDTH // 2
    parts = [
        lettering(game.about.title, middle, MARGIN + 48, 44, TITLE_FONT, room=PANEL_WIDTH),
        lettering(game.date_of(1) if game.calendar else "", middle, MARGIN + 84, 24, room=PANEL_WIDTH),
        _heading("Terrain key", left, top + HEADING),
    ]
    for row, (sign, name, effects) in enumerate(_key(game)):
        y = top + HEADING + KEY_ROW * row + KEY_ROW // 2
        parts += [
            f'<g transform="translate({left + 30} {y}) scale(.58)">{sign}</g>',
            lettering(capitalised(name), left + 72, y - 3, 21, anchor="start", room=PANEL_WIDTH - 72),
            lettering(effects, left + 72, y + 17, 17, anchor="start", room=PANEL_WIDTH - 72),
        ]
    cells = {
        track_cell(track, n): (track, n) for track, count in grid.tracks.items() for n in range(1, count + 1)
    }
    for name, box in layout.boxes.items():
        title, number = cells.get(name, (name, 0))
        parts += [
            f'<rect x="{box.left}" y="{box.top}" width="{box.width}" height="{box.height}" fill="{CREAM}" '
            f'stroke="{INK}" stroke-width="2"/>',
            _heading(title, box.left, box.top) if number < 2 else "",
            lettering(str(number), box.middle[0], box.middle[1] + 11, 32) if number else "",
        ]
    return "".join(parts)


def _key(game: Ruleset) -> Iterator[tuple[str, str, str]]:
    clear, roads = _HEX.format(signs.CLEAR), {road.name: road for road in game.counters.roads}
    yield clear, "clear", "Move 1"
    for entry in key_entries(game):
        if isinstance(entry, Terrain):
            sign = _HEX.format(signs.TINTS[entry.sign]) + signs.scatter(entry.sign, 0)
            numbers = {"attack": _range(entry.attack), "defence": _range(entry.defence)}
            cost = "/".join(map(str, sorted(set(entry.move_costs.values())) or [1]))
            yield sign, entry.name, _effects(f"Move {cost}", numbers, entry)
        elif isinstance(entry, BorderKind):
            numbers = {"attack": signed(entry.attack) if entry.attack else ""}
            sign = clear + signs.hexside(entry.sign, "M-24-42h48L48 0 24 42")
            yield sign, entry.name, _effects(f"Move +{entry.move_cost}", numbers, entry)
        else:
            yield (
                clear + signs.road(roads[entry].is_railway, "M-36 21 36-21"),
                entry,
                f"Move {roads[entry].cost}",
            )


def _range(by_unit: Mapping[str, int]) -> str:
    return "/".join(map(signed, sorted(set(by_unit.values()))))


def _effects(moving: str, numbers: Mapping[str, str], kind: Terrain | BorderKind) -> str:
    parts = [moving, *(f"{name} {number}" for name, number in numbers.items() if number)]
    parts += [f"shift {abs(kind.shift)} {'left' if kind.shift < 0 else 'right'}"] * bool(kind.shift)
    return ", ".join(parts + [f"no {' or '.join(kind.barred)}"] * bool(kind.barred))


def _heading(text: str, left: int, bottom: int) -> str:
    return lettering(text, left, bottom - 9, 22, TITLE_FONT, anchor="start", room=PANEL_WIDTH)
