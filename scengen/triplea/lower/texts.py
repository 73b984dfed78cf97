"""The words that the engine shows in dialogs, on buttons and in its objectives tab."""

from scengen.markup import escaped, render
from scengen.triplea.names import identifier, unused


class Texts:
    """Each dictionary is one properties file. The engine shows all but a button's label as HTML."""

    def __init__(self) -> None:
        self.notifications: dict[str, str] = {}
        self.actions: dict[str, str] = {}
        self.objectives: list[tuple[str, str, str]] = []
        """The heading, condition and text of each line of the tab."""
        self._action_keys: set[str] = set()

    def notification(self, title: str, *paragraphs: str) -> str:
        key = unused(f"scengen_{identifier(title)}", self.notifications)
        template = "triplea/lower/templates/notification.html"
        self.notifications[key] = render(template, title=title, paragraphs=paragraphs)
        return key

    def action(self, label: str, description: str, *, news: str = "", failure: str = "") -> str:
        key = unused(identifier(label), self._action_keys)
        self._action_keys.add(key)
        parts = {
            "BUTTON": f" {label}" if label.startswith("<") else label,
            "DESCRIPTION": escaped(description),
            "NOTIFICATION_SUCCESS": escaped(news) or "NONE",
            "OTHER_NOTIFICATION_SUCCESS": escaped(news) or "NONE",
            "NOTIFICATION_FAILURE": escaped(failure) or "NONE",
            "OTHER_NOTIFICATION_FAILURE": "NONE",
        }
        self.actions |= {f"{key}.{part}": text for part, text in parts.items()}
        return key
