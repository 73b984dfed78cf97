"""The rulebook in the HTML 3.2 that Swing renders: no style sheet, no pictures, nothing but ASCII."""

from dataclasses import replace

from scengen.art import svg_text as escaped
from scengen.game import Game
from scengen.model.clauses import Level
from scengen.rulebook.blocks import (
    Block,
    Board,
    Cell,
    Chapter,
    Diagram,
    EventCards,
    Grid,
    Heading,
    Paragraph,
    PowerCell,
    Rule,
    Steps,
    UnitCards,
)
from scengen.rulebook.engines import mark
from scengen.rulebook.markup import for_swing, with_lead
from scengen.rules.wording import capitalised

# Middling shades, since TripleA has both dark and light themes.
_LEVEL_COLOURS = {
    Level.ENFORCED: "#3f9a55",
    Level.APPROXIMATED: "#b8860b",
    Level.ASSISTED: "#4a8ccc",
    Level.MANUAL: "#e0523f",
}


def plain_html(game: Game, chapters: list[Chapter]) -> str:
    lines = ["<html>", '<body><font face="sans-serif">', f"<h1>{escaped(game.title)}</h1>"]
    for chapter in chapters:
        lines += [f"<h2>{escaped(chapter.title)}</h2>", *filter(None, map(_block, chapter.blocks))]
    lines += ["</font></body>", "</html>", ""]
    return for_swing("\n".join(lines)).decode()


def _block(block: Block) -> str:
    match block:
        case Heading():
            return f"<h3>{escaped(block.text)}</h3>"
        case Paragraph():
            return f"<p>{with_lead(block)}</p>"
        case Steps():
            return "<ol>" + "".join(f"<li>{with_lead(step)}</li>" for step in block.steps) + "</ol>"
        case Grid():
            return _table(block)
        case Rule():
            return _rule(block)
        case UnitCards():
            return _table(_unit_table(block))
        case EventCards():
            return "\n".join(
                _rule(
                    replace(rule, clause=replace(rule.clause, title=face.title, text=face.text)), face.flavour
                )
                for face, rule in block.cards
            )
        case Board() | Diagram():
            return ""


def _table(table: Grid) -> str:
    def row(tag: str, cells: tuple[Cell, ...]) -> str:
        texts = [f"<b>{escaped(c.power)}</b>" if isinstance(c, PowerCell) else escaped(str(c)) for c in cells]
        return (
            '<tr valign="top">' + "".join(f'<{tag} align="left">{text}</{tag}>' for text in texts) + "</tr>"
        )

    rows = [row("th", table.headings), *(row("td", cells) for cells in table.rows)]
    return '<table border="1" cellspacing="0" cellpadding="3">\n' + "\n".join(rows) + "\n</table>"


def _rule(rule: Rule, flavour: str = "") -> str:
    clause = rule.clause
    lines = [with_lead(Paragraph(clause.text, clause.title))]
    if flavour:
        lines.append(f"<i>{escaped(flavour)}</i>")
    if clause.ours:
        lines.append(f"<i>Our choice: {escaped(clause.ours)}</i>")
    for engine, each in rule.carried:
        colour = _LEVEL_COLOURS[each.level]
        lines.append(f'<font color="{colour}">{engine}: {mark(each.level)}.</font> {escaped(each.note)}')
    return "<p>" + "<br>".join(lines) + "</p>"


def _unit_table(block: UnitCards) -> Grid:
    labels = list(dict.fromkeys(label for card in block.cards for label, _ in card.figures))
    return Grid(
        ("Name", *labels, "Notes"),
        tuple(
            (
                capitalised(card.name),
                *(dict(card.figures).get(label, "") for label in labels),
                card.text + (f" Made of: {card.composition}." if card.composition else ""),
            )
            for card in block.cards
        ),
    )
