"""The words that the engine shows in dialogs, on buttons and in its objectives tab."""

import html
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from scengen import art
from scengen.markup import render
from scengen.triplea.names import identifier, unused

_TEMPLATES = "triplea/lower/templates"
_LONGEST_LABEL = 44
_DESCRIPTION_WIDTH = 640
_LETTER_WIDTH = 9
_PLAIN_COLOUR = "#b9a77a"


@dataclass(frozen=True)
class Story:
    """One thing that players are told."""

    title: str
    flavour: str
    result: str
    picture: str
    """The name of its file."""
    is_card: bool = False


class Texts:
    """Each dictionary is one properties file. The engine shows all but a button's label as HTML."""

    def __init__(self) -> None:
        self.notifications: dict[str, str] = {}
        self.actions: dict[str, str] = {}
        self.objectives: list[tuple[str, str, str]] = []
        """The heading, condition and text of each line of the tab."""
        self.pictures: dict[art.CardFace | tuple[str, str], str] = {}
        """The file name of each card face, and of each picture in a colour."""
        self._action_keys: set[str] = set()

    def picture(self, subject: art.CardFace | str, colour: str | None = None) -> str:
        key = (subject, colour or _PLAIN_COLOUR) if isinstance(subject, str) else subject
        return self.pictures.setdefault(key, f"scengen-{len(self.pictures) + 1}.png")

    def notification(self, stories: Sequence[Story], heading: str = "") -> str:
        key = f"scengen_{len(self.notifications) + 1}"
        page = render(
            f"{_TEMPLATES}/notification.html",
            heading=heading,
            cards=[story for story in stories if story.is_card],
            stories=[story for story in stories if not story.is_card],
            quiet_picture=self.picture("treaty"),
        )
        self.notifications[key] = page.replace("\n", " ")
        return key

    def action(self, label: str, description: str) -> str:
        """A label cannot wrap, so a long one is cut short and given in full beside its button."""
        key = unused(identifier(label), self._action_keys)
        self._action_keys.add(key)
        short = label if len(label) <= _LONGEST_LABEL else f"{label[: _LONGEST_LABEL - 1]}…"
        text = description if short == label else f"{label}. {description}"
        told = ("NOTIFICATION_SUCCESS", "NOTIFICATION_FAILURE")
        parts = {
            "BUTTON": f" {short}" if short.startswith("<") else short,
            "DESCRIPTION": render(
                f"{_TEMPLATES}/wrapped.html",
                text=text,
                width=min(_DESCRIPTION_WIDTH, _LETTER_WIDTH * len(text)),
            ),
            **{f"{whom}{part}": "NONE" for whom in ("", "OTHER_") for part in told},
        }
        self.actions |= {f"{key}.{part}": text for part, text in parts.items()}
        return key


def headlines(notices: Iterable[str]) -> list[str]:
    """The titles of the events and cards that these notices tell of."""
    found = (
        re.findall(r'<font size="\+1">(.*?)</font>|<img [^>]*title="([^"]+)"', notice) for notice in notices
    )
    return [html.unescape(event or card) for each in found for event, card in each]
