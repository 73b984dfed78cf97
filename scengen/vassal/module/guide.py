"""The help page that says how to use the table, and the charts."""

from scengen.game import Game
from scengen.markup import render
from scengen.rulebook.blocks import Chapter
from scengen.rulebook.plain import plain_html
from scengen.rulebook.setup import starting_position
from scengen.rulebook.units import unit_cards


def guide_html(game: Game) -> str:
    return render("vassal/module/templates/guide.html", title=game.title)


def charts(game: Game) -> dict[str, str]:
    pages = {"Units": unit_cards(game), "Set-up": starting_position(game)}
    shown = {
        title: plain_html(game.title, [Chapter(title, tuple(blocks))]) for title, blocks in pages.items()
    }
    return {"How to play": guide_html(game)} | shown
