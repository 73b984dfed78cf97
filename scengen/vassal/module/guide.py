"""The help page that says how to use the table, and the charts."""

from html import escape

from scengen.game import Game
from scengen.rulebook.blocks import Chapter
from scengen.rulebook.plain import plain_html
from scengen.rulebook.setup import starting_position
from scengen.rulebook.units import unit_cards

_STEPS = {
    "Start": "Press <i>Start game</i> once. After that, <i>Next phase</i> moves the tracker on; income, seasons, "
    "events and victory follow it. Right-click the tracker to set it by hand.",
    "Move": "Drag counters. Each kind keeps to a stack of its own, whose number is in its corner; double-click a "
    "stack to take only some. A drag has no path: drop a unit on its way to take, raid or risk what it passes.",
    "Buy": "Right-click a territory's flag or factory, or a sea zone's flag for a ship. The acting power pays, and "
    "the unit appears there with no movement left.",
    "Fight": "Right-click the flag to roll a round for everything in the space, then <i>Remove</i> your losses. A "
    "unit's own menu rolls for it alone: for bombardment, or a submarine's first strike. Land changes hands when "
    "only the attacker is left.",
    "Overrule": "<i>Settings</i> turns move checks to off, warn or refuse, and purchase checks and the automatic rules "
    "on or off. A flag's <i>Control</i> menu gives a space away, a power's panel sets its treasury and advances, and "
    "the palette has spare units. Undo takes back a command with all that it did.",
}


def guide_html(game: Game) -> str:
    steps = "".join(f"<p><b>{title}.</b> {text}</p>" for title, text in _STEPS.items())
    return f'<html><body width="560"><h1>{escape(game.title)}</h1>{steps}</body></html>'


def charts(game: Game) -> dict[str, str]:
    pages = {"Units": unit_cards(game), "Set-up": starting_position(game)}
    shown = {title: plain_html(game, [Chapter(title, tuple(blocks))]) for title, blocks in pages.items()}
    return {"How to play": guide_html(game)} | shown
