"""What the printed page, the engines' notes and a map's listing share of HTML."""

from scengen.art import svg_text as escaped
from scengen.rulebook.blocks import Paragraph


def with_lead(paragraph: Paragraph) -> str:
    return (f"<b>{escaped(paragraph.run_in)}</b> " if paragraph.lead else "") + escaped(paragraph.text)


def for_swing(html: str) -> bytes:
    """Swing knows no hexadecimal references in some versions, and an engine may assume any encoding."""
    return html.replace("&#x27;", "&#39;").encode("ascii", "xmlcharrefreplace")
