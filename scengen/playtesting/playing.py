"""Playing games: each in a Java process of its own, with a home folder of its own."""

import html
import re
import secrets
import tempfile
import time
from collections import Counter
from collections.abc import Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor, as_completed
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from scengen.playtesting.records import Record, Setting
from scengen.storage.output import write_files
from scengen.triplea import Lowered
from scengen.triplea.engine.installation import Installation
from scengen.triplea.engine.jvm import EngineError, EngineTimeoutError, Jvm

_LONGEST_LOG = 4000


@dataclass(frozen=True)
class Series:
    lowered: Lowered
    files: Mapping[str, bytes]
    """The map, by paths that begin with its folder."""
    setting: Setting
    installation: Installation
    seconds: float
    """The most that one game may take."""
    _running: list[Jvm] = field(default_factory=list)

    def play(self, count: int, jobs: int) -> Iterator[Record]:
        """As they finish. Leaving early stops those that have not."""
        with (
            tempfile.TemporaryDirectory(prefix="scengen-driver-") as classes,
            ThreadPoolExecutor(jobs) as pool,
        ):
            self.installation.compile_driver(Path(classes))
            games = [pool.submit(self._play_one, Path(classes)) for _ in range(count)]
            try:
                yield from (game.result() for game in as_completed(games))
            finally:
                pool.shutdown(wait=False, cancel_futures=True)
                for jvm in self._running:
                    jvm.close()

    def _play_one(self, classes: Path) -> Record:
        record = Record(id=secrets.token_hex(6), setting=self.setting, ending="limit")
        with tempfile.TemporaryDirectory(prefix="scengen-game-") as home:
            maps = Path(home) / "triplea" / "downloadedMaps"
            maps.parent.mkdir()
            write_files(maps, self.files)
            jvm = Jvm(self.installation, classes, Path(home))
            self._running.append(jvm)
            try:
                self._follow(jvm, maps / next(name for name in self.files if name.endswith(".xml")), record)
            except EngineError as error:
                record.ending = "hang" if isinstance(error, EngineTimeoutError) else "crash"
                record.log = f"{error}\n{jvm.stderr}"[:_LONGEST_LOG]
            finally:
                jvm.close()
        return record

    def _follow(self, jvm: Jvm, game_file: Path, record: Record) -> None:
        deadline, target = time.monotonic() + self.seconds, self.lowered.target

        def ask(*words: object) -> Any:
            return jvm.ask(*words, seconds=max(0, deadline - time.monotonic()))

        first = ask("start", game_file, "script" if self.setting.ai == "passive" else self.setting.ai)[
            "round"
        ]
        ask("arrange", "fair-dice", int(record.id[:7], 16))
        owners, changes = ask("read", "owners"), Counter[str]()
        record.production.append(self._production(owners))
        for played in range(1, self.setting.rounds + 1):
            ask("advance", "round", "", first + played)
            earlier, owners = owners, ask("read", "owners")
            changes.update(
                s for s in target.game.map.spaces if owners[target.space(s)] != earlier[target.space(s)]
            )
            record.production.append(self._production(owners))
            if winners := ask("read", "winners"):
                power = next((power for power in target.game.powers if target.player(power) in winners), None)
                record.ending, record.winner = "won", power and target.game.side_of(power)
                break
        record.changes = dict(changes)
        record.placed = self._placed(entry["text"] for entry in ask("read", "history") if _is_placing(entry))
        titles = re.findall(
            "<h2>(.*?)</h2>", " ".join(message["text"] for message in ask("read", "messages"))
        )
        record.events = list(dict.fromkeys(map(html.unescape, titles)))

    def _production(self, owners: Mapping[str, str | None]) -> dict[str, int]:
        target, game = self.lowered.target, self.lowered.target.game
        return {
            side: sum(
                game.value(land)
                for land in game.map.territories
                if owners[target.space(land)] in target.players(powers)
            )
            for side, powers in game.sides.items()
        }

    def _placed(self, texts: Iterator[str]) -> dict[str, int]:
        """The history has the engine's own plurals, so a word counts as the longest type that it begins like."""
        pieces, placed = self.lowered.target.pieces.by_name, Counter[str]()
        longest_first = sorted(pieces, key=len, reverse=True)
        for count, word in (
            pair for text in texts for pair in re.findall(r"(\d+) (\S+)", text.split(" placed in ")[0])
        ):
            if name := next(
                (name for name in longest_first if word.startswith((name, f"{name[:-1]}ies"))), None
            ):
                placed[pieces[name].unit or name.replace("_", " ")] += int(count)
        return dict(placed)


def _is_placing(entry: Mapping[str, Any]) -> bool:
    return entry["step"].endswith("Place") and " placed in " in entry["text"] and entry["text"][:1].isdigit()
