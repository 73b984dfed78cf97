"""The Java process that holds the engine, and the line protocol of driver/Driver.java."""

import functools
import json
import os
import queue
import shutil
import subprocess
import threading
from urllib.parse import quote

from tests.engines.triplea.installation import DRIVER

SECONDS_PER_REQUEST = 180


class EngineError(Exception):
    """The engine threw, hung or died, or the test named something that the game does not have."""


@functools.cache
def without_network():
    """A command prefix that cuts the engine off from the network, where the system permits that."""
    prefix = ["unshare", "-n"]
    if shutil.which("unshare") and subprocess.run([*prefix, "true"], capture_output=True).returncode == 0:
        return prefix
    return []


def java_command(installation, classes, home, *, window=False):
    """Runs Java with the engine on its class path, and its settings and maps kept under `home`."""
    # 1.9 reads this file from the current directory, and fails in a static initialiser without it.
    if (properties := installation.home.parent / "game_engine.properties").is_file():
        shutil.copy(properties, home)
    (home / ".java" / ".userPrefs").mkdir(parents=True, exist_ok=True)  # or Java reports creating it
    return [
        *without_network(),
        installation.java_bin / "java",
        "-Xmx2g",
        "-Xss16m",  # saved games are deep object graphs
        "-XX:+UseSerialGC",
        "-XX:TieredStopAtLevel=1",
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

    def __init__(self, installation, classes, home, *, display=None):
        self.home = home
        self.stderr = ""
        """What the engine has written to standard error since this was last emptied."""
        self._command = [*java_command(installation, classes, home, window=bool(display)), "Driver"]
        self._environment = {**os.environ, "DISPLAY": display} if display else None
        self._process = None

    def ask(self, *words, seconds=SECONDS_PER_REQUEST):
        self.tell(*words)
        try:
            line = self._replies.get(timeout=seconds)
        except queue.Empty:
            self.close()
            raise EngineError(f"no answer to {words} in {seconds} seconds") from None
        if not line:
            self.close()
            raise EngineError("Java ended:\n" + (self.home / "java.log").read_text(encoding="utf-8"))
        reply = json.loads(line)
        self.stderr += reply["stderr"]
        if "error" in reply:
            raise EngineError(f"{reply['error']}\n{self.stderr}")
        return reply["value"]

    def tell(self, *words):
        """Sends a request without waiting for its answer."""
        if self._process is None:
            self._launch()
        self._process.stdin.write("\t".join(quote(str(word), safe="") for word in words) + "\n")
        self._process.stdin.flush()

    def close(self):
        if self._process is not None:
            self._process.kill()
            self._process.wait()
            self._process.stdin.close()
            self._process = None

    def _launch(self):
        with (self.home / "java.log").open("wb") as log:
            self._process = subprocess.Popen(
                self._command,
                cwd=self.home,
                env=self._environment,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=log,
                encoding="utf-8",
            )
        self._replies = queue.Queue()
        threading.Thread(target=_relay, args=(self._process.stdout, self._replies), daemon=True).start()


def _relay(lines, replies):
    with lines:
        for line in lines:
            if line.startswith("{"):  # the JVM prints its own warnings here too
                replies.put(line)
    replies.put("")
