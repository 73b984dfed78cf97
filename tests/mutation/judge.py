"""Today's TripleA, kept running to say of one map after another whether it loads."""

import contextlib
import subprocess
import tempfile
from pathlib import Path

from scengen.triplea.engine.jvm import java_command
from tests.engines.triplea.installation import find_installation


@contextlib.contextmanager
def judging():
    """Gives a function of a `Specimen`, which returns "ok" or the engine's complaint."""
    installation = find_installation()
    with tempfile.TemporaryDirectory() as scratch:
        home = Path(scratch)
        installation.compile([Path(__file__).with_name("Judge.java")], home)
        command = [*java_command(installation, home, home, long_lived=True), "Judge"]
        with subprocess.Popen(
            command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8"
        ) as java:

            def judge(specimen, *, with_files=True):
                paths = (specimen.folder, specimen.content, specimen.game)
                print(*paths, "files" if with_files else "game", sep="\t", file=java.stdin, flush=True)
                return java.stdout.readline().strip()

            yield judge
