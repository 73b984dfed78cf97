"""The manual's examples, which the tests run."""

import re
from pathlib import Path

from tests.conftest import REPOSITORY


def blocks(page, language):
    text = (REPOSITORY / page).read_text(encoding="utf-8")
    return re.findall(rf"^```{language}\n(.*?)^```", text, re.M | re.S)


def write_tutorial_files(folder, page="docs/tutorial.md"):
    """Each block's first line names its file."""
    for block in blocks(page, "yaml"):
        path = Path(folder, block.splitlines()[0].removeprefix("# "))
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(block, encoding="utf-8")
    return path.parent
