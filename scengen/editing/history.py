"""Writing edits, and taking them back. A file that somebody else has changed is never overwritten."""

from collections.abc import Mapping
from pathlib import Path

from scengen.editing.values import CannotEditError
from scengen.storage.together import rewrite

Edit = Mapping[Path, tuple[bytes | None, bytes | None]]
"""Each file before and after. `None` is no file."""


class History:
    def __init__(self) -> None:
        self.done: list[Edit] = []
        self.undone: list[Edit] = []

    def make(self, edit: Edit) -> None:
        if edit:
            _write(edit)
            self.done.append(edit)
            self.undone.clear()

    def step(self, *, back: bool) -> None:
        source, goal = (self.done, self.undone) if back else (self.undone, self.done)
        if source:
            _write({path: (new, old) for path, (old, new) in source[-1].items()} if back else source[-1])
            goal.append(source.pop())


def _write(edit: Edit) -> None:
    for path, (old, _) in edit.items():
        if (path.read_bytes() if path.exists() else None) != old:
            raise CannotEditError(f"{path.name} has been changed in an editor since, so it was left alone")
    for path, (_, new) in edit.items():
        path.unlink() if new is None else rewrite(path, new)
