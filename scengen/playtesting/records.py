"""One line of JSON for each finished game."""

from collections.abc import Iterable
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ValidationError

from scengen.diagnostics import Fault, InputError, Severity, Span
from scengen.storage.text import read_source

BAD_RECORD = Fault(
    "bad-playtest-record",
    Severity.ERROR,
    """A file of playtest results has a line that is not the record of a game.
    It is another kind of file, or has been edited. Name another file, or delete that line.""",
)


class Setting(BaseModel, frozen=True):
    """Games can be counted together only if all of this is the same."""

    game: str
    rules: str
    """A digest of the game's XML."""
    engine: str
    ai: str
    rounds: int


class Record(BaseModel):
    format: Literal[1] = 1
    id: str
    setting: Setting
    ending: Literal["won", "limit", "crash", "hang"]
    winner: str | None = None
    production: list[dict[str, int]] = []
    """Each side's, at the start and after each round."""
    changes: dict[str, int] = {}
    """In how many rounds each space ended with a new owner."""
    taken: list[dict[str, str | None]] = []
    """For each round, the spaces that ended it with a new owner."""
    placed: dict[str, int] = {}
    events: list[str] = []
    log: str = ""

    @property
    def is_finished(self) -> bool:
        return self.ending in ("won", "limit")

    @property
    def leader(self) -> str | None:
        """The winner, or else the one side with the greatest production at the limit."""
        if self.ending != "limit":
            return self.winner
        last = self.production[-1]
        leaders = [side for side, value in last.items() if value == max(last.values())]
        return leaders[0] if len(leaders) == 1 else None


def read_records(files: Iterable[Path]) -> list[Record]:
    """Each game once. A last line that was cut off in the writing is left out. Raises `InputError`."""
    records: dict[str, Record] = {}
    for source in map(read_source, files):
        lines = source.text.split("\n")
        for number, line in enumerate(lines, start=1):
            try:
                record = Record.model_validate_json(line)
                records[record.id] = record
            except ValidationError:
                if line.strip() and not _is_cut_off(line):
                    remedy = "name a file that `scengen playtest` wrote, or delete this line"
                    finding = BAD_RECORD.found(
                        "this is not the record of a game", at=Span(source, number), help=remedy
                    )
                    raise InputError([finding]) from None
    return list(records.values())


def append_record(file: Path, record: Record) -> None:
    file.parent.mkdir(parents=True, exist_ok=True)
    is_whole = not file.exists() or file.read_bytes()[-1:] in (b"", b"\n")
    with file.open("a", encoding="utf-8", newline="\n") as stream:
        stream.write(("" if is_whole else "\n") + record.model_dump_json() + "\n")


def _is_cut_off(line: str) -> bool:
    opening = '{"format":1,"id":"'
    return line[: len(opening)] == opening[: len(line)] and not line.rstrip().endswith('"}')
