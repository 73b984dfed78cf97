"""Golden files: stored text that output must match. `pytest --update-golden` writes them anew."""

import difflib
import itertools

import pytest

MOST_LINES_SHOWN = 60


def compare(text, path, *, update):
    if update:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8", newline="\n")
    stored = path.read_text(encoding="utf-8") if path.exists() else ""
    if text != stored:
        changes = difflib.unified_diff(
            stored.splitlines(), text.splitlines(), "stored", "now", lineterm="", n=1
        )
        shown = "\n".join(itertools.islice(changes, MOST_LINES_SHOWN))
        pytest.fail(
            f"{path.name} differs. If you meant it, run with --update-golden.\n{shown}", pytrace=False
        )
