"""Playing games: one Java process for each job, with a home folder of its own."""

import re
import secrets
import tempfile
import time
from collections import Counter
from collections.abc import Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor, as_completed
from dataclasses import dataclass
from pathlib import Path
from queue import SimpleQueue
from typing import Any

from scengen.playtesting.records import Record, Setting
from scengen.storage.output import write_files
from scengen.triplea.engine.installation import InstalledEngine
from scengen.triplea.engine.jvm import EngineError, EngineTimeoutError, Jvm
from scengen.triplea.lower import Lowered
from scengen.triplea.lower.texts import headlines

_LONGEST_LOG = 4000
_MAPS = "triplea/downloadedMaps"


@dataclass(frozen=True)
class Names:
    """What the engine calls the things of a game, and what a record needs to know of them."""

    spaces: Mapping[str, str]
    powers: Mapping[str, str]
    """By the engine's name."""
    sides: Mapping[str, str]
    """Of each power."""
    players: Mapping[str, frozenset[str]]
    """Of each side."""
    values: Mapping[str, int]
    units: Mapping[str, str]

    @classmethod
    def of(cls, lowered: Lowered) -> "Names":
        target, game = lowered.target, lowered.target.game
        return cls(
            spaces={str(space): str(target.space(space)) for space in game.map.spaces},
            powers={str(target.player(power)): str(power) for power in game.powers},
            sides={str(power): str(game.side_of(power)) for power in game.powers},
            players={
                str(side): frozenset(map(str, target.players(powers))) for side, powers in game.sides.items()
            },
            values={str(target.space(land)): game.value(land) for land in game.map.territories},
            units={
                str(name): str(piece.unit or name.replace("_", " "))
                for name, piece in target.pieces.by_name.items()
            },
        )


@dataclass(frozen=True)
class Series:
    """It is plain data, so that it can be sent to another computer."""

    names: Names
    files: Mapping[str, bytes]
    """The map, by paths that begin with its folder."""
    setting: Setting
    installation: InstalledEngine
    seconds: float
    """The most that one game may take."""

    def play(self, count: int, jobs: int) -> Iterator[Record]:
        """As they finish. Leaving early stops those that have not."""
        with (
            tempfile.TemporaryDirectory(prefix="scengen-playtest-") as scratch,
            ThreadPoolExecutor(jobs) as pool,
        ):
            classes = Path(scratch) / "driver"
            classes.mkdir()
            self.installation.compile_driver(classes)
            engines = [self._engine(classes, Path(scratch) / f"home-{n}") for n in range(min(count, jobs))]
            idle: SimpleQueue[Jvm] = SimpleQueue()
            for jvm in engines:
                idle.put(jvm)
            games = [pool.submit(self._play_one, idle) for _ in range(count)]
            try:
                yield from (game.result() for game in as_completed(games))
            finally:
                pool.shutdown(wait=False, cancel_futures=True)
                for jvm in engines:
                    jvm.close()

    def _engine(self, classes: Path, home: Path) -> Jvm:
        write_files(home / _MAPS, self.files)
        return Jvm(self.installation, classes, home, long_lived=True)

    def _play_one(self, idle: "SimpleQueue[Jvm]") -> Record:
        record = Record(id=secrets.token_hex(6), setting=self.setting, ending="limit")
        jvm = idle.get()
        jvm.stderr = ""
        try:
            self._follow(
                jvm, jvm.home / _MAPS / next(name for name in self.files if name.endswith(".xml")), record
            )
        except EngineError as error:
            record.ending = "hang" if isinstance(error, EngineTimeoutError) else "crash"
            record.log = f"{error}\n{jvm.stderr}"[:_LONGEST_LOG]
            jvm.close()  # the next game starts a sound one
        finally:
            idle.put(jvm)
        return record

    def _follow(self, jvm: Jvm, game_file: Path, record: Record) -> None:
        deadline, spaces, powers = time.monotonic() + self.seconds, self.names.spaces, self.names.powers

        def ask(*words: object) -> Any:
            return jvm.ask(*words, seconds=max(0, deadline - time.monotonic()))

        first = ask("start", game_file, "script" if self.setting.ai == "passive" else self.setting.ai)[
            "round"
        ]
        ask("arrange", "fair-dice", int(record.id[:7], 16))
        owners = ask("read", "owners")
        record.production.append(self._production(owners))
        for played in range(1, self.setting.rounds + 1):
            ask("advance", "round", "", first + played)
            earlier, owners = owners, ask("read", "owners")
            record.taken.append(
                {
                    space: powers.get(owners[name])
                    for space, name in spaces.items()
                    if owners[name] != earlier[name]
                }
            )
            record.production.append(self._production(owners))
            if winners := ask("read", "winners"):
                power = next((powers[player] for player in winners if player in powers), None)
                record.ending, record.winner = "won", power and self.names.sides[power]
                break
        record.changes = dict(Counter(space for taken in record.taken for space in taken))
        record.placed = self._placed(entry["text"] for entry in ask("read", "history") if _is_placing(entry))
        record.events = list(dict.fromkeys(headlines(message["text"] for message in ask("read", "messages"))))

    def _production(self, owners: Mapping[str, str | None]) -> dict[str, int]:
        return {
            side: sum(value for land, value in self.names.values.items() if owners[land] in players)
            for side, players in self.names.players.items()
        }

    def _placed(self, texts: Iterator[str]) -> dict[str, int]:
        """The history has the engine's own plurals, so a word counts as the longest type that it begins like."""
        units, placed = self.names.units, Counter[str]()
        longest_first = sorted(units, key=len, reverse=True)
        for count, word in (
            pair for text in texts for pair in re.findall(r"(\d+) (\S+)", text.split(" placed in ")[0])
        ):
            if name := next(
                (name for name in longest_first if word.startswith((name, f"{name[:-1]}ies"))), None
            ):
                placed[units[name]] += int(count)
        return dict(placed)


def _is_placing(entry: Mapping[str, Any]) -> bool:
    return entry["step"].endswith("Place") and " placed in " in entry["text"] and entry["text"][:1].isdigit()
