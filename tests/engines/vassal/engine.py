"""Finds VASSAL, compiles the driver against it, and keeps one JVM running for a module."""

import contextlib
import functools
import hashlib
import json
import os
import select
import shutil
import subprocess
import tempfile
from pathlib import Path
from urllib.parse import quote

from tests.engines import missing_engine

DRIVER = Path(__file__).parent / "driver"
CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "scengen" / "engines"
DEBIAN_LIBRARIES = [
    *("logback-classic", "logback-core", "slf4j-api", "miglayout-core", "miglayout-swing"),
    *("commons-codec", "commons-io", "commons-lang3", "maven3-artifact", "batik-all", "xmlgraphics-commons"),
    *("xml-apis-ext", "TimingFramework", "swingx", "jsoup", "jl", "httpclient5", "httpcore5"),
]
HOW_TO_INSTALL = (
    "run .ci/install-engines, or set SCENGEN_VASSAL to VASSAL's install folder, jar or class path"
)
LARGE_MODULE = 2_500_000
SECONDS_FOR_A_REPLY = 300


class EngineComplaintError(AssertionError):
    """The engine logged a warning, threw, wrote to standard error or opened a dialog."""


def class_path():
    """The engine's own entries first; Debian's libraries supply what a lone jar lacks."""
    entries = []
    for entry in map(
        Path, (os.environ.get("SCENGEN_VASSAL") or str(CACHE / "Vengine.jar")).split(os.pathsep)
    ):
        if entry.name == "*":
            entry = entry.parent
        if not entry.exists():
            missing_engine(f"VASSAL is not at {entry}: {HOW_TO_INSTALL}")
        entries += sorted(entry.rglob("*.jar")) or [entry]
    for program in ("java", "javac", "Xvfb"):
        if not shutil.which(program):
            missing_engine(f"VASSAL's tests need {program}: {HOW_TO_INSTALL}")
    libraries = [Path("/usr/share/java") / f"{name}.jar" for name in DEBIAN_LIBRARIES]
    return os.pathsep.join(str(entry) for entry in entries + libraries if entry.exists())


@functools.cache
def compiled_driver(engine):
    sources = sorted(DRIVER.glob("*.java"))
    digest = hashlib.sha256(engine.encode() + b"".join(source.read_bytes() for source in sources))
    classes = CACHE / f"vassal-driver-{digest.hexdigest()[:16]}"
    if not classes.exists():
        CACHE.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=CACHE) as scratch:
            fresh = Path(scratch) / "classes"
            command = ["javac", "-nowarn", "-proc:none", "-cp", engine, "-d", fresh, *sources]
            javac = subprocess.run(command, capture_output=True, encoding="utf-8", timeout=300, check=False)
            assert javac.returncode == 0, javac.stderr
            with contextlib.suppress(OSError):  # a parallel run was quicker
                fresh.rename(classes)
    return classes


@functools.cache
def without_network():
    """The engine's bug dialog would go online, so take the network away where the system allows it."""
    for command in (["unshare", "-n"], ["unshare", "-rn"]):
        if shutil.which("unshare") and not subprocess.run([*command, "true"], capture_output=True).returncode:
            return command
    return []


class Engine:
    """A running VASSAL with one module open, on a display of its own."""

    def __init__(self, module, *, screen="1280x800", java_options=None):
        if java_options is None:  # Java's optimising compiler repays its cost only with a large module
            is_large = Path(module).stat().st_size > LARGE_MODULE
            java_options = ("-Xmn512m",) if is_large else ("-XX:TieredStopAtLevel=1",)
        engine = class_path()
        classes = compiled_driver(engine)
        with contextlib.ExitStack() as cleanup:
            home = cleanup.enter_context(tempfile.TemporaryDirectory(prefix="vassal-"))
            xvfb = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", f"{screen}x24"]
            self.display = (
                ":" + self._read_line(self._start(cleanup, xvfb, stderr=subprocess.DEVNULL)).strip()
            )
            java = [
                *without_network(),
                *("java", "-XX:+UseSerialGC", "-Xmx3g", *java_options),
                *(f"-Duser.home={home}", f"-Djava.io.tmpdir={home}", "-Duser.language=en"),
                f"-Dlogback.configurationFile={DRIVER / 'logback.xml'}",
                *("-cp", f"{classes}{os.pathsep}{engine}", "Driver"),
            ]
            self._java = self._start(cleanup, java, env=os.environ | {"DISPLAY": self.display}, cwd=home)
            self.version = self.ask("open", Path(module).resolve())
            self._cleanup = cleanup.pop_all()

    def ask(self, verb, *arguments):
        """Do one thing in the engine. Any complaint from it fails the test."""
        print(*(quote(str(word)) for word in (verb, *arguments)), file=self._java.stdin, flush=True)
        result, complaints = json.loads(self._read_line(self._java))
        if complaints:
            raise EngineComplaintError("\n".join(complaint[:3000] for complaint in complaints[:5]))
        return result

    def close(self):
        self._cleanup.close()

    @staticmethod
    def _start(cleanup, command, **options):
        process = subprocess.Popen(
            command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8", **options
        )
        cleanup.enter_context(process)
        cleanup.callback(process.terminate)
        return process

    @staticmethod
    def _read_line(process):
        if not select.select([process.stdout], [], [], SECONDS_FOR_A_REPLY)[0]:
            process.kill()
            raise TimeoutError(f"no reply in {SECONDS_FOR_A_REPLY} s")
        line = process.stdout.readline()
        assert line, f"{process.args[0]} ended with status {process.wait()}"
        return line
