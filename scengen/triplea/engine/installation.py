"""Finding a TripleA, and a Java that is new enough to run it."""

import glob
import hashlib
import os
import re
import shutil
import subprocess
import zipfile
import zlib
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import product
from pathlib import Path

from scengen.diagnostics import NotFoundError

DEBIAN = Path("/usr/share/games/triplea")
# Where the installers of today's TripleA put it.
USUAL_PLACES = (
    *(Path.home() / "TripleA", Path("/opt/TripleA"), Path("C:/Program Files/TripleA")),
    *(Path.home() / "Applications/TripleA.app", Path("/Applications/TripleA.app"), DEBIAN),
)
# The last two are inside a macOS bundle, as newer and older versions of install4j make it.
_JAR_FOLDERS = ("bin", "lib", ".", "Contents/Resources/app/bin", "Contents/java/app/bin")
_JDK_HOMES = (
    *("/usr/lib/jvm/*", "/Library/Java/JavaVirtualMachines/*/Contents/Home"),
    *("C:/Program Files/Eclipse Adoptium/*", "C:/Program Files/Java/*"),
)
DRIVER = Path(__file__).parent / "driver"
DRIVER_NEEDS_JAVA = 17
# A class that only this generation of the engine has, by the name of its adapter in driver/.
TELLTALES = {
    "v1_9": "games/strategy/engine/data/PlayerID.class",
    "current": "games/strategy/engine/data/GamePlayer.class",
}


class MissingEngineError(NotFoundError):
    """There is no TripleA, or no Java to run it. The message says what to install."""


@dataclass(frozen=True)
class InstalledEngine:
    class_path: tuple[Path, ...]
    home: Path
    """The jar or folder that holds the engine's own classes."""
    api: str
    """`v1_9` or `current`."""
    java_bin: Path

    def digest(self) -> str:
        """Of the engine's own classes, so that it is the same wherever one release is installed."""
        if self.home.is_dir():
            files = self.home.glob("games/**/*.class")
            sums = {path.relative_to(self.home).as_posix(): zlib.crc32(path.read_bytes()) for path in files}
        else:
            with zipfile.ZipFile(self.home) as jar:
                members = (each for each in jar.infolist() if re.match(r"games/.*\.class$", each.filename))
                sums = {each.filename: each.CRC for each in members}
        return hashlib.sha256(repr(sorted(sums.items())).encode()).hexdigest()[:12]

    def compile(self, sources: Iterable[Path], into: Path) -> None:
        class_path = os.pathsep.join(map(str, [into, *self.class_path]))
        command: list[str | Path] = [self.java_bin / "javac", "-proc:none", "-nowarn", "-encoding", "UTF-8"]
        command += ["-J-XX:TieredStopAtLevel=1", "-cp", class_path, "-d", into, *sources]
        result = subprocess.run(command, capture_output=True, encoding="utf-8", timeout=300)
        if result.returncode:
            raise NotFoundError(f"the driver does not compile against {self.home}:\n{result.stderr}")

    def compile_driver(self, into: Path) -> None:
        self.compile([*DRIVER.glob("*.java"), DRIVER / self.api / "Engine.java"], into)


def find_installation() -> InstalledEngine:
    """The engine that SCENGEN_TRIPLEA names (install folder, jar or class path), or else an installed one."""
    setting = os.environ.get("SCENGEN_TRIPLEA")
    for place in [setting] if setting else map(str, USUAL_PLACES):
        class_path = tuple(entry for part in place.split(os.pathsep) for entry in _expand(part))
        for entry, (api, telltale) in product(class_path, TELLTALES.items()):
            if compiled := _read(entry, telltale):
                java_version = int.from_bytes(compiled[6:8], "big") - 44
                return InstalledEngine(
                    class_path, entry, api, _find_java(max(java_version, DRIVER_NEEDS_JAVA))
                )
    if setting:
        raise NotFoundError(f"SCENGEN_TRIPLEA is {setting}, but there is no TripleA there")
    raise MissingEngineError("this needs TripleA: install it, or set SCENGEN_TRIPLEA to its folder or jar")


def _expand(part: str) -> list[Path]:
    path = Path(part).absolute()
    if path.name == "*":
        return sorted(path.parent.glob("*.jar"))
    if path.is_dir():
        return [
            path,
            *(jar for folder in _JAR_FOLDERS for jar in sorted((path / folder).glob("*.jar"))),
        ]
    return [path]


def _read(entry: Path, member: str) -> bytes | None:
    if entry.is_dir():
        return (entry / member).read_bytes() if (entry / member).is_file() else None
    if zipfile.is_zipfile(entry):
        with zipfile.ZipFile(entry) as jar:
            return jar.read(member) if member in jar.namelist() else None
    return None


def _find_java(needed: int) -> Path:
    homes = [Path(os.environ["JAVA_HOME"])] if os.environ.get("JAVA_HOME") else []
    if on_path := shutil.which("javac"):
        homes.append(Path(on_path).resolve().parent.parent)
    homes += [Path(home) for pattern in _JDK_HOMES for home in sorted(glob.glob(pattern))]  # noqa: PTH207
    for home in homes:
        if (javac := shutil.which("javac", path=home / "bin")) and _java_version(javac) >= needed:
            return home / "bin"
    raise MissingEngineError(f"this TripleA needs a JDK {needed} or newer: install one, or set JAVA_HOME")


def _java_version(javac: str) -> int:
    result = subprocess.run([javac, "-version"], capture_output=True, encoding="utf-8", timeout=60)
    version = re.search(r"javac (\d+)", result.stdout + result.stderr)
    return int(version[1]) if version else 0
