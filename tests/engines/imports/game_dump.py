"""What the real TripleA reads from game files, as lines that can be compared."""

import re
import subprocess
from pathlib import Path

from scengen.triplea.engine.jvm import java_command
from tests.engines.triplea.installation import find_installation

# What differs from one reading to the next: the game's random id, and in 1.9 the address of its lock.
_RANDOM_ID = re.compile(r"GAME_UUID\W+[-0-9a-f]{36}|(?<=ReentrantReadWriteLock)@[0-9a-f]+")


class GameDump:
    def __init__(self, home):
        self.home = home
        self.installation = find_installation()
        self.installation.compile([Path(__file__).with_name("GameDump.java")], home)

    def read(self, *game_files):
        """The lines of each game, all from one Java process. A refused game's first line is `REFUSED`."""
        dumps = [self.home / f"{number}.txt" for number in range(len(game_files))]
        arguments = [path for pair in zip(game_files, dumps, strict=True) for path in pair]
        command = [*java_command(self.installation, self.home, self.home), "GameDump", *arguments]
        subprocess.run(command, cwd=self.home, check=True, timeout=3000, capture_output=True)
        return [_RANDOM_ID.sub("", dump.read_text(encoding="utf-8")).splitlines() for dump in dumps]
