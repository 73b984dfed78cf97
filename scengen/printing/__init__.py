"""A game as PDFs for a real table."""

from scengen.board import BoardArt, Layout
from scengen.printing.board import board_pdf
from scengen.printing.cards import cards_pdf
from scengen.printing.counters import counters_pdf
from scengen.printing.paper import PAPERS
from scengen.printing.sheets import sheets_pdf
from scengen.ruleset import Ruleset

__all__ = ["PAPERS", "print_files"]


def print_files(game: Ruleset, layout: Layout, board_art: BoardArt, paper: str) -> dict[str, bytes]:
    pdfs = {
        "board": board_pdf(game, layout, board_art, paper),
        "counters": counters_pdf(game, paper),
        **({"cards": cards_pdf(game, paper)} if game.decks else {}),
        "sheets": sheets_pdf(game, paper),
    }
    return {f"{game.name}-{part}.pdf": content for part, content in pdfs.items()}
