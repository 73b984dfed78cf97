"""The pieces that stay where they are: each space's flag, and the markers of buildings. All give the space's menu."""

from scengen import art
from scengen.board import palette
from scengen.board.shapes import Pixel
from scengen.ruleset.wording import capitalised
from scengen.vassal.language import traits
from scengen.vassal.language.expressions import Lookup, Own, joined
from scengen.vassal.language.steps import MoveTo, Press, Set, Steps, Vanish, when
from scengen.vassal.language.text import as_plain, identifier
from scengen.vassal.lower import guiding, spots
from scengen.vassal.lower import state as s
from scengen.vassal.lower.control import HOISTED
from scengen.vassal.lower.facts import power_id
from scengen.vassal.lower.target import Marker, Target
from scengen.vassal.module.builder import Builder, Element
from scengen.vassal.module.counters import LAYER
from scengen.vassal.module.menus import add_menu

FLAGS, MARKERS = "flags", "markers"
FLAG_SIZE = 26
_NOTE, _PICK, _LOCAL_PICK, _SHOWN = map(Own, ("Note", "Pick", "LocalPick", "Shown"))
# A table, since the time that BeanShell takes to parse nested conditions doubles with each.
FLAG_NUMBER = Lookup("FlagNumber")
_BUILDING_COLOUR = "#d9d2bf"
_SEA_FLAG = ("#6f9fc4", "#dcebf5", "#6f9fc4")


class Fixtures:
    def __init__(self, builder: Builder, target: Target) -> None:
        self._builder = builder
        self._target = target
        owners = (s.NOBODY, *map(identifier, target.game.powers))
        self._flag_numbers = {key: number for number, key in enumerate(owners, start=1)}
        target.fill(FLAG_NUMBER, self._flag_numbers)
        for kind, orders in (("land", target.menus.land), ("sea", target.menus.sea)):
            program = builder.program("m")
            add_menu(program, _PICK, orders, Set(s.HERE, s.SPACE))
            builder.prototype(f"{kind} menu", program.traits())
        self._marker = builder.program()
        self._marker.keeps(_NOTE, "")
        self._marker.on(
            spots.BORN,
            when(
                spots.IS_PINNED.equals(0),
                Set(spots.STACKED, "none"),
                spots.FIND_SPOT,
                Set(s.SLOT, spots.FREE_SLOT),
            ),
            [Set(s.AT, spots.DESTINATION), Set(s.TAG, spots.NEW_TAG), MoveTo(s.BOARD, spots.X, spots.Y)],
        )
        back_to_pin: Steps = [
            spots.go_to(spots.PINS[joined(s.AT, "_", s.TAG)]),
            MoveTo(s.BOARD, spots.X, spots.Y),
        ]
        self._marker.on(spots.TIDIED, when(s.SLOT >= 0, spots.back_to_slot()), when(s.SLOT < 0, back_to_pin))
        self._marker.on(spots.NOTED, Set(_NOTE, spots.NEW_NOTE))
        self._marker.on(spots.DISMISSED, Vanish())
        note = traits.label(
            f"${_NOTE.code}$", size=14, colour="255,255,255", ground="190,30,30", at=(12, -12)
        )
        marks = traits.markers({s.KIND.code: "marker", LAYER: MARKERS})
        builder.prototype("marker", [marks, note, *self._marker.traits(), traits.fixed()])

    def add_marker(
        self, parent: Element, marker: Marker, space: str = "", tag: str = "", slot: int = -1
    ) -> None:
        start: dict[Own, str | int] = {s.AT: identifier(space) if space else "", s.TAG: tag, s.SLOT: slot}
        own = [self._marker.own_trait(name, value) for name, value in start.items()]
        size = self._target.layout.unit_size
        image = self._builder.image(
            f"marker-{marker.id}.png",
            lambda: art.unit_png(marker.picture, marker.colour or _BUILDING_COLOUR, size=size),
        )
        menu = traits.prototype("sea menu" if marker.is_at_sea else "land menu")
        parts = [*own, traits.prototype("marker"), menu]
        self._builder.slot(parent, marker.id, as_plain(capitalised(marker.name)), image, parts)

    def add_flag(self, board: Element, space: str) -> None:
        game, key = self._target.game, identifier(space)
        is_sea = game.map.is_sea(space)
        program = self._builder.program("f")
        add_menu(program, _LOCAL_PICK, self._target.menus.by_space[space], Set(s.HERE, key))
        unowned = _SEA_FLAG if is_sea else (palette.NEUTRAL_LAND, "#ffffff", palette.NEUTRAL_LAND)
        blank = self._flag("sea" if is_sea else s.NOBODY, unowned)
        shown, hoist = [], []
        if not is_sea or game.owner(space):
            # A layer that followed the table of owners would be worked out for every flag at each repaint.
            flags = (self._flag(identifier(power), game.powers[power].roundel) for power in game.powers)
            shown.append(traits.layer("Owner", [blank, *flags], _SHOWN.code))
            hoist.append(Set(_SHOWN, FLAG_NUMBER[s.OWNER[key]]))
            program.keeps(_SHOWN, self._flag_numbers[power_id(game.owner(space))])
            program.on(HOISTED, hoist)
        program.on(spots.TIDIED, hoist, MoveTo(s.BOARD, *self._flag_point(space)))
        menu = traits.prototype("sea menu" if is_sea else "land menu")
        parts = [*shown, *program.traits(), menu, traits.fixed()]
        # Its own `Space` stands in for the zone's: a small territory's flag may lie over its neighbour.
        # It has an `At` because the engine searches every zone for a property that a piece lacks.
        parts.insert(
            0, traits.markers({s.KIND.code: "flag", LAYER: FLAGS, s.SPACE.code: key, s.AT.code: "nowhere"})
        )
        stack = self._builder.at_start(board, f"Flag {key}", self._flag_point(space))
        self._builder.slot(stack, f"flag {key}", as_plain(space), blank, parts)

    def _flag(self, key: str, colours: tuple[str, ...]) -> str:
        return self._builder.image(f"flag-{key}.png", lambda: art.flag_png(colours, FLAG_SIZE))

    def _flag_point(self, space: str) -> Pixel:
        layout = self._target.layout
        label = layout.spaces[space].label
        return max(FLAG_SIZE // 2, label.left - FLAG_SIZE // 2), (label.top + label.bottom) // 2


def add_eye(builder: Builder, board: Element) -> None:
    """A piece with no picture, which brings the window along when it is sent somewhere."""
    program = builder.program()
    program.on(guiding.LOOK, MoveTo(s.BOARD, spots.X, spots.Y), Press("scroll"))
    marks = traits.markers({s.KIND.code: guiding.EYE, s.AT.code: "nowhere"})
    parts = [*program.traits(), *traits.scroll_into_view("scroll"), traits.fixed(selectable=False), marks]
    builder.slot(builder.at_start(board, "Eye", (1, 1)), "eye", "", "", parts)
