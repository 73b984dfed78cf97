"""The Java process that holds the engine, and the line protocol of driver/Driver.java."""

import functools
import json
import os
import queue
import shutil
import subprocess
import threading
from contextlib import suppress
from pathlib import Path
from typing import IO, Any
from urllib.parse import quote

from scengen.triplea.engine.installation import DRIVER, InstalledEngine

SECONDS_PER_REQUEST = 180


class EngineError(Exception):
    """The engine threw, hung, died, or was asked about something that the game does not have."""


class EngineTimeoutError(EngineError):
    """It gave no answer in time, and was stopped."""


@functools.cache
def without_network() -> list[str]:
    """A command prefix that cuts the engine off from the network, where the system permits that."""
    for prefix in (["unshare", "-n"], ["unshare", "-rn"]) if shutil.which("unshare") else ():
        if subprocess.run([*prefix, "true"], capture_output=True).returncode == 0:
            return prefix
    return []


def java_command(
    installation: InstalledEngine,
    classes: Path,
    home: Path,
    *,
    window: bool = False,
    long_lived: bool = False,
) -> list[str]:
    """Runs Java with the engine on its class path, and its settings and maps kept under `home`.

    Java's optimising compiler repays its cost only in a `long_lived` process.
    """
    # 1.9 reads this file from the current directory, and fails in a static initialiser without it.
    if (properties := installation.home.parent / "game_engine.properties").is_file():
        shutil.copy(properties, home)
    (home / ".java" / ".userPrefs").mkdir(parents=True, exist_ok=True)  # or Java reports creating it
    return [
        *without_network(),
        str(installation.java_bin / "java"),
        "-Xmx2g",
        "-Xss16m",  # saved games are deep object graphs
        "-XX:+UseSerialGC",
        *(["-Xmn256m"] if long_lived else ["-XX:TieredStopAtLevel=1"]),
        f"-Duser.home={home}",
        f"-Djava.util.prefs.userRoot={home}",
        f"-Djava.awt.headless={str(not window).lower()}",
        f"-Ddriver.window={str(window).lower()}",
        f"-Dlogback.configurationFile={DRIVER / 'current' / 'logback.xml'}",
        "-cp",
        os.pathsep.join(map(str, [classes, *installation.class_path])),
    ]


class Jvm:
    """Starts on the first request, and again after it has had to be killed."""

    def __init__(
        self,
        installation: InstalledEngine,
        classes: Path,
        home: Path,
        *,
        display: str | None = None,
        long_lived: bool = False,
    ) -> None:
        self.home = home
        self.stderr = ""
        """What the engine has written to standard error since this was last emptied."""
        java = java_command(installation, classes, home, window=bool(display), long_lived=long_lived)
        self._command = [*java, "Driver"]
        self._environment = {**os.environ, "DISPLAY": display} if display else None
        self._process: subprocess.Popen[str] | None = None
        self._replies: queue.Queue[str] = queue.Queue()

    def ask(self, *words: object, seconds: float = SECONDS_PER_REQUEST) -> Any:
        self.tell(*words)
        try:
            line = self._replies.get(timeout=seconds)
        except queue.Empty:
            self.close()
            raise EngineTimeoutError(f"no answer to {words} in {seconds:.0f} seconds") from None
        if not line:
            self.close()
            log = (self.home / "java.log").read_text(encoding="utf-8", errors="replace")
            raise EngineError(f"Java ended:\n{log}")
        reply = json.loads(line)
        self.stderr += reply["stderr"]
        if "error" in reply:
            raise EngineError(f"{reply['error']}\n{self.stderr}")
        return reply["value"]

    def tell(self, *words: object) -> None:
        """Sends a request without waiting for its answer."""
        requests = (self._process or self._launch()).stdin
        assert requests is not None
        with suppress(OSError):  # Java has ended, which `ask` learns from its replies
            requests.write("\t".join(quote(str(word), safe="") for word in words) + "\n")
            requests.flush()

    def close(self) -> None:
        process, self._process = self._process, None
        if process is not None and process.stdin is not None:
            process.kill()
            process.wait()
            with suppress(OSError):  # a request that it never read
                process.stdin.close()

    def _launch(self) -> "subprocess.Popen[str]":
        with (self.home / "java.log").open("wb") as log:
            self._process = subprocess.Popen(
                self._command,
                cwd=self.home,
                env=self._environment,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=log,
                encoding="utf-8",
                errors="replace",  # Java's own warnings are in the system's charset
            )
        self._replies = queue.Queue()
        threading.Thread(target=_relay, args=(self._process.stdout, self._replies), daemon=True).start()
        return self._process


def _relay(lines: IO[str], replies: "queue.Queue[str]") -> None:
    with lines:
        for line in lines:
            if line.startswith("{"):  # the JVM prints its own warnings here too
                replies.put(line)
    replies.put("")
