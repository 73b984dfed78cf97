"""The toolbar: the turn tracker, commands, settings, dice, the palette and the charts."""

from collections.abc import Callable
from dataclasses import replace

from scengen.markup import for_swing
from scengen.ruleset.counter_game import PHASE_NAMES
from scengen.vassal.encoding import encode_sequence, named_key
from scengen.vassal.language.expressions import Expression, Lookup, braced
from scengen.vassal.language.program import ROUTINE, RUN
from scengen.vassal.language.text import as_html, as_plain, identifier
from scengen.vassal.language.traits import fast_match
from scengen.vassal.lower import clock, spots
from scengen.vassal.lower import state as s
from scengen.vassal.lower.clock import NEXT_PHASE
from scengen.vassal.lower.facts import power_id
from scengen.vassal.lower.families import options
from scengen.vassal.lower.guiding import LOOK_HOME
from scengen.vassal.lower.target import Force, Order, Target, ids
from scengen.vassal.module.builder import Builder, Element, add

_PHASE_NAME = Lookup("PhaseName")


def add_tracker(builder: Builder, target: Target) -> None:
    tracker = add(
        builder.root, "module.turn.TurnTracker", name="Turn", buttonText="Turn", nexthotkey=named_key(NEXT_PHASE),
        prevhotkey=named_key("previousPhase"),
        turnFormat="$level1$: $level2$, $level3$", reportFormat="<b>$newTurn$</b>",
        lengthStyle="Fixed", length=320,
    )  # fmt: skip
    value, phases = Expression("value"), [each.value for each in target.game.phases if each in s.PHASES]
    shown = "$value$"
    if rules := target.game.counter_game:
        names = {each.value: name if rules.is_refereed else "Turn" for each, name in PHASE_NAMES.items()}
        if rules.sequence:
            names = {f"phase{number}": name for number, name in enumerate(rules.sequence)}
            phases = list(names)
        target.fill(_PHASE_NAME, {phase: as_html(name) for phase, name in names.items()})
        shown = braced(_PHASE_NAME[value])
    rounds = add(
        tracker, "module.turn.CounterTurnLevel", property=clock.TRACKED_ROUND.code, start=1, incr=1, loop=False,
        turnFormat=braced(clock.date(target.game, value)),
    )  # fmt: skip
    powers = add(
        rounds, "module.turn.ListTurnLevel", property=clock.TRACKED_POWER.code,
        list=encode_sequence(",", ids(target.game.turn_order)), turnFormat=braced(s.POWER_NAME[value]),
    )  # fmt: skip
    add(
        powers, "module.turn.ListTurnLevel", property=clock.TRACKED_PHASE.code, list=encode_sequence(",", phases),
        turnFormat=shown,
    )  # fmt: skip
    add(
        tracker,
        "module.turn.TurnGlobalHotkey",
        name="Turn",
        hotkey=named_key(clock.TICK),
        match="",
        reportFormat="",
    )


def add_commands(builder: Builder, target: Target) -> None:
    for order, picture in target.menus.toolbar:
        _add_button(builder, order, builder.icon(picture))
    add(
        builder.root, "module.DoActionButton", name="Next phase", text="Next phase", tooltip="Go on to the next phase",
        icon=builder.icon("next"), hotkey=named_key("Ctrl+N"), doHotkey=True,
        hotkeys=encode_sequence(",", [named_key(NEXT_PHASE)]),
    )  # fmt: skip
    if target.menus.options:
        _add_menu(
            builder, "Options", "Optional rules, to settle before the game starts", "", target.menus.options
        )
        _add_at_launch(builder, "List the options", options.LIST)
    if not target.game.counter_game:
        _add_menu(builder, "Fight", "The commands of the battle window", "", target.menus.battle)
        _add_menu(
            builder,
            "Take",
            "How many units of the next stack that you drag are to go",
            "",
            target.menus.taking,
        )
    _add_menu(
        builder, "", "Settings: checks and automatic rules", builder.icon("settings"), target.menus.settings
    )
    _add_at_launch(builder, "Show the capital", str(LOOK_HOME.routine))
    add(
        builder.root, "module.DiceButton", name="Dice", text="", tooltip="Roll dice", icon=builder.icon("dice"),
        nDice=1, nSides=target.game.dice_sides, prompt=True, reportFormat="$PlayerName$ rolls $result$",
    )  # fmt: skip
    for count, sides in target.game.dice_buttons:
        add(
            builder.root, "module.DiceButton", name=f"{count}d{sides}", text=f"{count}d{sides}", tooltip="Roll",
            icon="", nDice=count, nSides=sides, reportFormat="$PlayerName$ rolls $name$: $result$",
        )  # fmt: skip
    if target.game.counter_game:  # a list of forces would see through every mask
        return
    add(
        builder.root, "module.Inventory", name="Forces", text="", tooltip="Forces by power and place",
        icon=builder.icon("map"), include=f"{s.KIND.code} = unit", groupBy="Nation,CurrentZone",
        nonLeafFormat="$PropertyValue$ (worth $sum_Worth$)", leafFormat="$BasicName$",
    )  # fmt: skip


def _add_at_launch(builder: Builder, name: str, routine: str) -> None:
    add(
        builder.root, "module.StartupGlobalKeyCommand", name=name, hotkey=named_key(RUN), deckCount=0,
        filter=f"{ROUTINE.code} = {routine}", target=fast_match("MODULE", s.ROUTINES_MAP),
        reportSingle=False, whenToApply="everyLaunchOfSession",
    )  # fmt: skip


def _add_menu(builder: Builder, title: str, tooltip: str, picture: str, orders: list[Order]) -> None:
    """The engine shows a button's key only in its tooltip, which an item of a menu lacks."""
    items = [
        replace(each, label=f"{each.label} ({each.shortcut})") if each.shortcut else each for each in orders
    ]
    for item in items:
        _add_button(builder, item, "")
    labels = encode_sequence(",", [item.label for item in items])
    add(builder.root, "module.ToolbarMenu", text=title, tooltip=tooltip, icon=picture, menuItems=labels)


def _add_button(builder: Builder, order: Order, picture: str) -> None:
    add(
        builder.root, "module.GlobalKeyCommand", name=order.label, buttonText=order.label, tooltip=order.label,
        icon=picture, hotkey=named_key(RUN), buttonHotkey=named_key(order.shortcut or order.routine), deckCount=0,
        reportSingle=False,
        filter=f"{ROUTINE.code} = {order.routine}", target=fast_match("MODULE", s.ROUTINES_MAP),
    )  # fmt: skip


def add_palette(builder: Builder, target: Target, add_counter: Callable[[Element, Force], None]) -> None:
    """Routines copy pieces from here by their paths, so entries are named by id."""
    window = add(
        builder.root, "module.PieceWindow", name=spots.PALETTE[0][1], text="", icon=builder.icon("units"),
        tooltip="Spare units: drag one to the board to add it for nothing", hidden=False, scale=1, defaultWidth=0,
    )  # fmt: skip
    tabs = add(window, "widget.TabWidget", entryName=spots.PALETTE[1][1])
    for power in dict.fromkeys(force.power for force in target.forces):
        panel = add(tabs, "widget.PanelWidget", entryName=power_id(power), fixed=True, nColumns=5)
        for force in target.forces:
            if force.power == power:
                add_counter(panel, force)


def add_marker_panel(builder: Builder) -> Element:
    """Where routines find the markers that they copy."""
    hidden = add(builder.root, "module.PieceWindow", name=spots.MARKERS_TAB, hidden=True)
    return add(hidden, "widget.PanelWidget", entryName=spots.MARKERS_TAB, fixed=False, vert=False)


def add_charts(builder: Builder, charts: dict[str, str]) -> None:
    window = add(
        builder.root,
        "module.ChartWindow",
        name="Charts",
        text="",
        tooltip="Charts",
        icon=builder.icon("chart"),
    )
    tabs = add(window, "widget.TabWidget", entryName="Charts")
    for title, html in charts.items():
        builder.files[name := f"chart-{identifier(title)}.html"] = for_swing(html)
        add(tabs, "widget.HtmlChart", chartName=as_plain(title), fileName=name)
