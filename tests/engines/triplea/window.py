"""Open a map in TripleA's real window on a virtual display, to look at it. Needs Xvfb and xdotool.

python -m tests.engines.triplea.window MAP_FOLDER PICTURE.png [GAME]
"""

import contextlib
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from PIL import ImageGrab

from tests.engines.triplea.harness import TripleA
from tests.engines.triplea.installation import find_installation


class Window(TripleA):
    """The engine with human players in its seats, worked with the mouse and keyboard."""

    def __init__(self, installation, classes, home, display):
        super().__init__(installation, classes, home, display=display)
        self._display = display

    def open(self, map_folder, game, size):
        self.jvm.ask("start", self.install(map_folder, game), "human")
        self.jvm.tell("advance", "never", "", 0)
        frame = self.xdotool("search", "--sync", "--onlyvisible", "--name", "TripleA").split()[0]
        self.xdotool("windowmove", frame, 0, 0, "windowsize", frame, *size)  # there is no window manager

    def xdotool(self, *words):
        """For example `xdotool("mousemove", 400, 300, "click", 1)` or `xdotool("key", "ctrl+minus")`."""
        environment = {**os.environ, "DISPLAY": self._display}
        command = ["xdotool", *map(str, words)]
        return subprocess.check_output(command, env=environment, encoding="utf-8", timeout=120)

    def screenshot(self, picture, *, wait=8):
        """The wait is for the engine, which loads its tiles in the background."""
        time.sleep(wait)
        ImageGrab.grab(xdisplay=self._display).save(picture)

    def _unread_files(self, folder, names):
        return []


@contextlib.contextmanager
def open_window(map_folder, game=None, *, size=(1920, 1080)):
    installation = find_installation()
    with tempfile.TemporaryDirectory() as scratch, _virtual_display(size) as display:
        home = Path(scratch)
        installation.compile_driver(home / "classes")
        with contextlib.closing(Window(installation, home / "classes", home, display)) as window:
            window.open(map_folder, game, size)
            yield window


@contextlib.contextmanager
def _virtual_display(size):
    command = ["Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", f"{size[0]}x{size[1]}x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        try:
            yield f":{int(server.stdout.readline())}"
        finally:
            server.terminate()


if __name__ == "__main__":
    with open_window(Path(sys.argv[1]), *sys.argv[3:4]) as opened:
        opened.screenshot(sys.argv[2])
