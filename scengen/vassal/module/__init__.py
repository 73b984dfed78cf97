"""A lowered game as the files of a `.vmod`."""

from collections.abc import Mapping

from lxml import etree

from scengen.board import BoardArt
from scengen.markup import for_swing, render
from scengen.ruleset.mechanisms import Written
from scengen.ruleset.ruleset import SOLITAIRE
from scengen.vassal.language import traits
from scengen.vassal.language.program import ROUTINE, RUN
from scengen.vassal.language.text import as_plain
from scengen.vassal.lower import Lowered
from scengen.vassal.lower.state import ROUTINES_MAP
from scengen.vassal.lower.target import Target
from scengen.vassal.module import toolbar
from scengen.vassal.module.battle_window import add_battle_window
from scengen.vassal.module.board_map import BOARD_IMAGE, add_board
from scengen.vassal.module.builder import Builder, Element, add
from scengen.vassal.module.chits import Chits
from scengen.vassal.module.counters import Counters, ForeignPictures
from scengen.vassal.module.decks import CardFaces
from scengen.vassal.module.fixtures import Fixtures
from scengen.vassal.module.hands import add_hands
from scengen.vassal.module.hex_map import add_hex_board
from scengen.vassal.module.menus import define_obeying
from scengen.vassal.module.passing import properties_of
from scengen.vassal.module.shop_window import add_shop_window
from scengen.vassal.module.table import add_table

# Later engines open it without a warning, and it holds no feature back.
VASSAL_VERSION = "3.5.0"


def module_files(
    lowered: Lowered,
    art: BoardArt,
    notes: str,
    charts: Mapping[str, str],
    cards: CardFaces,
    pictures: ForeignPictures,
) -> dict[str, bytes]:
    """By their paths in the zip. `notes` is the rulebook, and each chart a page of it, as HTML."""
    target, game = lowered.target, lowered.target.game
    about = {
        "name": as_plain(game.title),
        "version": game.about.version,
        "description": "Made with scengen",
    }
    root = etree.Element(
        "VASSAL.build.GameModule", about, VassalVersion=VASSAL_VERSION, nextPieceSlotId="1000000000"
    )
    builder = Builder(root)
    add(root, "module.BasicCommandEncoder")
    options = add(
        root,
        "module.GlobalOptions",
        autoReport="Always",
        chatterHTMLSupport="Always",
        markMoved="Never",
        **({"nonOwnerUnmaskable": "Never"} if game.counter_game else {}),
        centerOnMove="Use Preferences Setting",
    )
    docked = {
        "name": "turnDocked",
        "desc": "Show the turn on the toolbar",
        "default": "true",
        "tab": "Turn Counter",
    }
    etree.SubElement(options, "VASSAL.preferences.BooleanPreference", docked)
    seats = [seat for rule in game.mechanisms if isinstance(rule, Written) for seat in rule.seats]
    roster = add(root, "module.PlayerRoster", buttonText="Side", buttonToolTip="Change side")
    for side in dict.fromkeys(map(as_plain, (*game.turn_order, *game.sides, *seats, SOLITAIRE))):
        etree.SubElement(roster, "entry").text = side
    properties = add(root, "module.properties.GlobalProperties")
    facts = add(root, "module.properties.GlobalTranslatableMessages")
    guide = render(
        f"vassal/module/templates/{'counters' if game.counter_game else 'guide'}.html",
        title=game.title,
        rules=game.counter_game,
    )
    _add_help(builder, {"How to play": guide, "Rules": notes})
    add(root, "module.PrototypesContainer")
    add(root, "module.Chatter")
    add(root, "module.KeyNamer")

    define_obeying(target)
    toolbar.add_tracker(builder, target)
    toolbar.add_commands(builder, target)
    pages = {"How to play": guide, **charts}
    if game.counter_game:
        chits = Chits(builder, target)
        toolbar.add_palette(builder, target, chits.add)
        toolbar.add_charts(builder, pages)
        add_hex_board(builder, target, chits)
    else:
        _add_areas(builder, target, pages, pictures)
    add_table(builder, target, cards)
    add_hands(builder, target)
    _add_routines_map(builder, target)
    _add_values(builder, target, properties, facts)
    # Last, since it may still be being painted. The module tints areas itself.
    builder.image(
        BOARD_IMAGE, lambda: art.start_jpeg if game.counter_game and game.map.grid else art.neutral_jpeg
    )

    data = etree.Element("data", version="1")
    for tag, text in (about | {"VassalVersion": VASSAL_VERSION, "dateSaved": "0"}).items():
        etree.SubElement(data, tag).text = text
    return {"buildFile.xml": _xml(root), "moduledata": _xml(data), **builder.files}


def _add_areas(builder: Builder, target: Target, charts: dict[str, str], pictures: ForeignPictures) -> None:
    counters, fixtures = Counters(builder, target, pictures), Fixtures(builder, target)
    toolbar.add_palette(builder, target, counters.add)
    if target.markers:
        panel = toolbar.add_marker_panel(builder)
        for marker in target.markers.values():
            fixtures.add_marker(panel, marker)
    toolbar.add_charts(builder, charts)
    add_board(builder, target, counters, fixtures)
    add_shop_window(builder, target, counters)
    add_battle_window(builder, target, counters)


def _add_values(builder: Builder, target: Target, properties: Element, facts: Element) -> None:
    """A saved game holds every global property and overrides the module's. So a table that nothing changes is made
    of messages, which are read in the same way but never saved."""
    state = {
        variable.code: variable.initial for program in builder.programs for variable in program.variables
    }
    state |= target.properties | properties_of(target.game, "game")
    changed = {name for program in builder.programs for name in program.changed_tables}
    for table, entries in (*sorted(target.tables.items()), ("", target.fixed)):
        if table in changed:
            state |= entries
        else:
            for name, value in entries.items():
                add(facts, "module.properties.GlobalTranslatableMessage", name=name, initialValue=value)
    for name, value in sorted(state.items()):
        add(properties, "module.properties.GlobalProperty", name=name, initialValue=value, isNumeric=False)


def _add_help(builder: Builder, pages: dict[str, str]) -> None:
    documentation = add(builder.root, "module.Documentation")
    for title, html in pages.items():
        builder.files[name := f"{title.lower().replace(' ', '-')}.html"] = for_swing(html)
        add(documentation, "module.documentation.HelpFile", title=title, fileName=name, fileType="archive")


def _add_routines_map(builder: Builder, target: Target) -> None:
    """A map that no button opens, with a piece for each routine: only a piece can count others or roll a die."""
    routines_map = add(
        builder.root,
        "module.Map",
        mapName=ROUTINES_MAP,
        launch=True,
        buttonName="",
        icon="",
        markMoved="Never",
    )
    add(
        add(routines_map, "module.map.BoardPicker"),
        "module.map.boardPicker.Board",
        name=ROUTINES_MAP,
        width=100,
        height=100,
    )
    add(routines_map, "module.map.StackMetrics")
    for name, steps in target.routines.items():
        if steps:
            program = builder.program()
            program.on(RUN, steps)
            # Every call reads the name of every routine, and a property is sought from the outermost trait inwards.
            parts = [traits.markers({ROUTINE.code: name}), *program.traits(), traits.fixed(selectable=False)]
            builder.slot(builder.at_start(routines_map, name, (50, 50)), f"routine {name}", "", "", parts)


def _xml(root: Element) -> bytes:
    etree.indent(root)
    return etree.tostring(root, encoding="UTF-8", xml_declaration=True)
