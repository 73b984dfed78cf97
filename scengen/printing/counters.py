"""Sheets of counters, or of labels for blocks."""

from collections import Counter
from collections.abc import Iterator

from scengen import art
from scengen.art.chits import Chit, chit_of, chit_svg, label_svg
from scengen.art.choosing import unit_badge, unit_picture
from scengen.art.colours import PAPER, vivid
from scengen.board import palette
from scengen.printing.paper import Pages, Piece, lay_out
from scengen.ruleset import Ruleset
from scengen.ruleset.actions import Place

COUNTER_MM, LABEL_MM = 16.0, 18.0
_BLEED, _PIXELS = 1.0, 256
_SPARES, _CONTROL_MARKERS, _MOST_OF_A_KIND = 4, 10, 60


def counters_pdf(game: Ruleset, paper: str) -> bytes:
    pages = Pages(f"{game.title}: the counters", paper)
    counters = [*_of_areas(game)] if not game.counter_game else []
    labels = []
    for chit, reverse in _chits(game) if game.counter_game else ():
        if chit.has_pips:
            labels.append(Piece(art.rasterise(label_svg(chit, _PIXELS)), colour=chit.label_colour))
        else:
            back = art.rasterise(chit_svg(reverse, _PIXELS)) if chit.steps > 1 else None
            counters.append(Piece(art.rasterise(chit_svg(chit, _PIXELS)), back, chit.card_colour))
    counters += _control_markers(game) if any(start.owner for start in game.starts.values()) else []
    lay_out(pages, f"Counters of {COUNTER_MM:g} mm", counters, (COUNTER_MM, COUNTER_MM), _BLEED)
    lay_out(pages, f"Labels of {LABEL_MM:g} mm, for blocks", labels, (LABEL_MM, LABEL_MM), _BLEED)
    return pages.finished()


def _unnamed(game: Ruleset) -> Iterator[tuple[str | None, str, int]]:
    """What the set-up has and scripts bring, and spares of whatever can be bought."""
    counts: Counter[tuple[str | None, str]] = Counter()
    for stack in (each for each in game.stacks if not each.formation):
        counts[stack.power, stack.unit] += stack.count
    for action in (each for each in game.actions if isinstance(each, Place) and not each.formation):
        counts.update(
            {(action.who, unit): n for unit, n in action.units.items() if isinstance(action.who, str)}
        )
    for power in (*game.powers, None):
        for unit in game.units:
            count = counts[power, unit]
            yield power, unit, count + (max(_SPARES, count // 2) if power and game.price(power, unit) else 0)


def _of_areas(game: Ruleset) -> Iterator[Piece]:
    for power, unit, count in (each for each in _unnamed(game) if each[2]):
        colour, figures = (
            game.colour(power) if power else palette.NEUTRAL_LAND,
            game.units[unit].figures(power),
        )
        stats, badge = f"{figures.attack}-{figures.defence}-{figures.move}", unit_badge(game, unit, power)
        front = art.counter_png(unit_picture(game, unit, power), colour, stats, size=_PIXELS, badge=badge)
        back = art.counter_png(unit_picture(game, unit, power), colour, "× 5", size=_PIXELS, badge=badge)
        yield from [Piece(front, back, vivid(colour))] * min(count, _MOST_OF_A_KIND)
    standing = Counter(size.picture for space in game.starts for size in game.buildings_in(space))
    standing["naval base"] = sum(len(start.naval_bases) for start in game.starts.values())
    for picture, count in (+standing).items():
        front = art.counter_png(picture, palette.NEUTRAL_LAND, size=_PIXELS)
        back = art.counter_png(picture, palette.NEUTRAL_LAND, size=_PIXELS, condition="damaged")
        yield from [Piece(front, back, vivid(palette.NEUTRAL_LAND))] * (count + _SPARES)


def _chits(game: Ruleset) -> Iterator[tuple[Chit, Chit]]:
    """The front and the reverse of each."""
    named = ((each.power, each.unit, each) for each in game.counters.formations.values())
    others = ((power, unit, None) for power, unit, count in _unnamed(game) for _ in range(count))
    for power, unit, formation in (*named, *others):
        steps = game.counters.troops[unit].steps
        yield (
            chit_of(game, unit, power, steps, formation),
            chit_of(game, unit, power, max(1, steps - 1), formation),
        )


def _control_markers(game: Ruleset) -> Iterator[Piece]:
    for power in game.turn_order:
        flag = art.flag_png(game.powers[power].roundel, _PIXELS)
        yield from [Piece(flag, flag, PAPER)] * _CONTROL_MARKERS
