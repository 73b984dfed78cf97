"""The rulebook as one page with its fonts, style and pictures inside it, and no script."""

from dataclasses import dataclass
from pathlib import Path

from scengen import art
from scengen.art import svg_text as escaped
from scengen.game import Game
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
    UnitCard,
    UnitCards,
)
from scengen.rulebook.engines import LEVEL_MEANINGS, mark
from scengen.rulebook.markup import with_lead
from scengen.rulebook.pictures import Pictures, data_uri
from scengen.rules.wording import capitalised

_STYLE = Path(__file__).parent / "style.css"
_FONTS = (art.TITLE_FONT, art.LABEL_FONT, art.ITALIC_FONT)


@dataclass(frozen=True)
class Page:
    game: Game
    pictures: Pictures

    def html(self, chapters: list[Chapter]) -> str:
        contents = "".join(
            f'<li><a href="#chapter-{number}">{escaped(chapter.title)}</a></li>'
            for number, chapter in enumerate(chapters, 1)
        )
        body = "\n".join(self._chapter(number, chapter) for number, chapter in enumerate(chapters, 1))
        cover = self._cover()
        return (
            '<!DOCTYPE html>\n<html lang="en">\n<head>\n<meta charset="utf-8">\n'
            '<meta name="viewport" content="width=device-width, initial-scale=1">\n'
            f"<title>{escaped(self.game.title)}: "
            f"rules</title>\n<style>\n{_style()}</style>\n</head>\n<body>\n"
            f'{self.pictures.definitions()}\n{cover}\n<nav aria-label="Contents"><ol>{contents}</ol></nav>\n'
            f"<main>\n{body}\n</main>\n</body>\n</html>\n"
        )

    def _cover(self) -> str:
        game = self.game
        variants = " · ".join(variant.title for variant in game.variants)
        sides = '<span class="against">against</span>'.join(
            f'<span class="side">{"".join(map(self.pictures.roundel, powers))}<b>{escaped(side)}</b></span>'
            for side, powers in game.sides.items()
        )
        return (
            f'<header><p class="edition">Rules of play · version {escaped(game.scenario.version)}</p>'
            f"<h1>{escaped(game.scenario.title)}</h1>"
            + (f'<p class="variants">with {escaped(variants)}</p>' if variants else "")
            + f'<p class="sides">{sides}</p></header>'
        )

    def _chapter(self, number: int, chapter: Chapter) -> str:
        blocks = "\n".join(map(self._block, chapter.blocks))

        title = f"<h2><span>{number}</span>{escaped(chapter.title)}</h2>"
        return f'<section id="chapter-{number}">\n{title}\n{blocks}\n</section>'

    def _block(self, block: Block) -> str:
        match block:
            case Heading():
                roundel = self.pictures.roundel(block.power) if block.power else ""
                return f"<h3>{roundel}{escaped(block.text)}</h3>"
            case Paragraph():
                return f"<p>{with_lead(block)}</p>"
            case Steps():
                return (
                    '<ol class="steps">'
                    + "".join(f"<li>{with_lead(step)}</li>" for step in block.steps)
                    + "</ol>"
                )
            case Grid():
                return self._table(block)
            case Rule():
                return _rule(block, self.game.listed_id(block.clause.id))
            case UnitCards():
                return '<div class="units">' + "\n".join(map(self._unit_card, block.cards)) + "</div>"
            case EventCards():
                cards = (self._event_card(face, rule) for face, rule in block.cards)
                return '<div class="deck">' + "\n".join(cards) + "</div>"
            case Diagram(svg=svg):
                return f"<figure>{svg}</figure>"
            case Board():
                return _zoomable("board", self.pictures.board())

    def _table(self, table: Grid) -> str:
        styles = [
            ' class="figure"' if table.is_figures(column) else "" for column in range(len(table.headings))
        ]

        def row(tag: str, cells: tuple[Cell, ...]) -> str:
            pairs = zip(styles, cells, strict=True)
            return (
                "<tr>"
                + "".join(f"<{tag}{style}>{self._cell(cell)}</{tag}>" for style, cell in pairs)
                + "</tr>"
            )

        rows = "\n".join(row("td", cells) for cells in table.rows)
        return f'<div class="table"><table><thead>{row("th", table.headings)}</thead>\n{rows}</table></div>'

    def _cell(self, cell: Cell) -> str:
        if isinstance(cell, PowerCell):
            return self.pictures.roundel(cell.power) + escaped(cell.power)
        return escaped(str(cell))

    def _unit_card(self, card: UnitCard) -> str:
        figures = "".join(f"<div><dt>{label}</dt><dd>{figure}</dd></div>" for label, figure in card.figures)
        return (
            f'<article class="unit">{self.pictures.piece(card.name, card.picture)}'
            f"<h4>{escaped(capitalised(card.name))}<small>{card.kind}</small></h4><dl>{figures}</dl>"
            + (f"<p>{escaped(card.text)}</p>" if card.text else "")
            + (f'<p class="composition">{escaped(card.composition)}</p>' if card.composition else "")
            + "</article>"
        )

    def _event_card(self, face: art.CardFace, rule: Rule) -> str:
        flavour = f"<i>{escaped(face.flavour)}</i>" if face.flavour else ""
        return (
            f'<article class="card" id="{escaped(self.game.listed_id(rule.clause.id))}">'
            f'<div class="face" style="background: {art.card_frame_colour(face.deck_colour)}">'
            f"<h4>{escaped(face.title)}</h4>{art.card_scene_svg(face)}"
            f"<p>{escaped(face.text)} {flavour}</p></div><div>{_ours(rule)}{_marks(rule)}</div></article>"
        )


def _style() -> str:
    faces = "".join(
        f'@font-face {{ font-family: "{family}"; font-weight: 100 900; '
        f"src: url({data_uri('font/ttf', art.FONT_FILES[family].read_bytes())}); }}\n"
        for family in _FONTS
    )
    return faces + _STYLE.read_text(encoding="utf-8")


def _zoomable(kind: str, svg: str) -> str:
    return (
        f'<figure class="{kind}"><label><input type="checkbox" aria-label="Enlarge">{svg}</label></figure>'
        '<p class="hint">Click the picture to enlarge it.</p>'
    )


def _rule(rule: Rule, listed_id: str) -> str:
    clause = rule.clause
    return (
        f'<article class="rule" id="{escaped(listed_id)}"><div>'
        f"<h4>{escaped(clause.title)} <code>{escaped(listed_id)}</code></h4>"
        f"<p>{escaped(clause.text)}</p>{_ours(rule)}</div>{_marks(rule)}</article>"
    )


def _ours(rule: Rule) -> str:
    return f'<p class="ours"><b>Our choice</b> {escaped(rule.clause.ours)}</p>' if rule.clause.ours else ""


def _marks(rule: Rule) -> str:
    marks = "".join(
        f'<p class="{each.level}"><b title="{LEVEL_MEANINGS[each.level]}">{engine}: {mark(each.level)}</b> '
        f"{escaped(each.note)}</p>"
        for engine, each in rule.carried
    )
    return f"<aside>{marks}</aside>"
