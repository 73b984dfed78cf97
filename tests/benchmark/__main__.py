"""Measures scengen beside its peer, and prints the table of docs/speed.md.

python -m tests.benchmark PATH/TO/world_war_ii_global
"""

import compileall
import contextlib
import itertools
import os
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
import threading
import time
from pathlib import Path
from typing import NamedTuple

from playwright.sync_api import sync_playwright

from scengen.api.preview import LiveGame
from scengen.preview.server import PreviewServer
from scengen.triplea.engine.installation import find_installation
from scengen.triplea.engine.jvm import without_network
from tests.benchmark.generated import write_scenario
from tests.benchmark.hexes import write_hex_scenario
from tests.conftest import REPOSITORY
from tests.engines.hexes.table import HexTable
from tests.engines.vassal.table import Table, is_legal

EUROPE = "advanced-europe-1941"
GLOBAL_GAME = "ww2global40_2nd_edition.xml"
SCENGEN = shutil.which("scengen", path=Path(sys.executable).parent)


class Cost(NamedTuple):
    seconds: float
    megabytes: float


class Bench:
    def __init__(self, scratch):
        self.scratch = scratch
        self.unit = None

    def once(self, *command, cold=False):
        """The whole process. Cold is with no cache and no earlier output."""
        for name in ("cache", "build", "imported") if cold else ():
            shutil.rmtree(self.scratch / name, ignore_errors=True)
        environment = os.environ | {"SCENGEN_CACHE": str(self.scratch / "cache")}
        with tempfile.TemporaryFile() as log:
            began = time.perf_counter()
            process = subprocess.Popen(command, cwd=self.scratch, env=environment, stdout=log, stderr=log)
            _, status, usage = os.wait4(process.pid, 0)
            seconds, process.returncode = time.perf_counter() - began, status
            log.seek(0)
            assert status == 0, log.read().decode()[-2000:]
        return Cost(seconds, usage.ru_maxrss / 1024)

    def median(self, *command, runs=5, cold=False, before=lambda: None):
        costs = [before() or self.once(*command, cold=cold) for _ in range(runs)]
        return Cost(*map(statistics.median, zip(*costs, strict=True)))

    def show(self, work, cost, goal):
        memory = f", {cost.megabytes:.0f} MB" if "MB" in goal else ""
        row(work, f"{cost.seconds / self.unit:.2f} U{memory}", goal)


def row(*cells):
    print(f"| {' | '.join(cells)} |", flush=True)


def spread(times):
    return f"{statistics.median(times):.2f} s, at worst {max(times):.2f} s"


def peer(bench, game_file):
    engine, classes = find_installation(), bench.scratch / "classes"
    assert engine.api == "v1_9", "the unit is Debian's TripleA: unset SCENGEN_TRIPLEA"
    engine.compile_driver(classes)
    engine.compile([Path(__file__).with_name("Parse.java")], classes)
    shutil.copy(engine.home.parent / "game_engine.properties", bench.scratch)
    class_path = os.pathsep.join(map(str, [classes, *engine.class_path]))
    java = [
        *without_network(),
        engine.java_bin / "java",
        f"-Duser.home={bench.scratch}",
        "-Djava.awt.headless=true",
    ]
    cost = bench.median(*java, "-cp", class_path, "Parse", game_file, runs=9)
    bench.unit = cost.seconds
    row("U: Debian's TripleA parses Global 1940", f"{cost.seconds:.2f} s", "")


def europe(bench):
    own = shutil.copytree(REPOSITORY / "sources" / EUROPE, bench.scratch / "sources" / EUROPE)
    numbers = itertools.count(11)

    def editing(name, pattern):
        def edit():
            text = (REPOSITORY / "sources" / EUROPE / name).read_text(encoding="utf-8")
            changed = re.sub(pattern, rf"\g<1>{next(numbers)}", text, count=1)
            assert changed != text
            (own / name).write_text(changed, encoding="utf-8")

        return edit

    build = SCENGEN, "build", EUROPE
    bench.show("First `build` of Advanced Europe", bench.median(*build, runs=3, cold=True), "12 U, 1000 MB")
    for work, edit in (
        ("a change to a rule", editing("rules.yaml", r"(naval_bases: .cost: )\d+")),
        ("a change to starting units", editing("setup.yaml", r"(infantry: )\d+")),
        ("a change to a value printed on the board", editing("setup.yaml", r"(income: )\d+")),
    ):
        bench.show(f"`build` after {work}", bench.median(*build, before=edit), "2.5 U")
    costs = [bench.once(*build, "--variant", name) for name in ("vichy-fleet", "harsh-weather", "sea-mines")]
    bench.show("`build` with another variant", sorted(costs)[1], "2.5 U")
    bench.show("`validate` of its sources", bench.median(SCENGEN, "validate", EUROPE), "1 U")
    bench.show("The same, with nothing cached", bench.median(SCENGEN, "validate", EUROPE, cold=True), "")
    shutil.rmtree(own)
    bench.once(*build)
    for work, suffix in (("Its TripleA zip", "zip"), ("Its `.vmod`", "vmod")):
        (file,) = (bench.scratch / "build" / EUROPE).glob(f"*.{suffix}")
        row(work, f"{file.stat().st_size / 1e6:.1f} MB", "15 MB")
    return file


def preview(bench):
    own = shutil.copytree(REPOSITORY / "sources" / EUROPE, bench.scratch / "previewed")
    setup, times = (own / "setup.yaml").read_text(encoding="utf-8"), []
    with PreviewServer(LiveGame(own), 0) as server, sync_playwright() as playwright:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        page.goto(server.url)
        page.wait_for_selector("#board.painted")
        page.fill("#search", "Berlin")
        for value in range(21, 26):
            began = time.perf_counter()
            (own / "setup.yaml").write_text(
                setup.replace("income: 10", f"income: {value}", 1), encoding="utf-8"
            )
            while f"worth {value}" not in page.inner_text("#details"):
                assert time.perf_counter() - began < 60
                time.sleep(0.03)
            times.append(time.perf_counter() - began)
            page.wait_for_selector("#board.painted")
        server.shutdown()
    row("`preview` of it, from a save to the new value on the page", spread(times), "2 s")


def timed(action, *arguments):
    began = time.perf_counter()
    result = action(*arguments)
    return time.perf_counter() - began, result


def saving_and_loading(table):
    saves, loads, pieces = [], [], len(table.ask("pieces", ""))
    for _ in range(5):
        saves.append(timed(table.ask, "keep")[0])
        table.ask("close")
        loads.append(timed(table.ask, "reopen")[0])
        assert len(table.ask("pieces", "")) == pieces
    return saves, loads


def vassal(module):
    table = Table(module, java_options=()).new()
    with contextlib.closing(table.engine):
        table.go_to("Germany", "Combat move")
        moves = []
        for start, end in (("Warsaw", "Rovno"), ("Cracow", "Lvov"), ("East Prussia", "Lithuania")):
            for name in ("German tank", "German artillery", "German infantry"):
                piece, _ = table.piece(start, name), table.ask("chat")
                moves.append(timed(table.ask, "drag", "Board", *table.point(end), piece)[0])
                assert is_legal(table.ask("chat"))
        turns = []
        while len(turns) < 10:
            actor, (seconds, _) = table.value("Actor"), timed(table.ask, "hotkey", "nextPhase")
            turns += [seconds] * (table.value("Actor") != actor)
        saves, loads = saving_and_loading(table)
        for work, times, goal in (
            ("a checked move", moves, "0.2 s"),
            ("a change of turn", turns, "2 s"),
            ("saving a game", saves, ""),
            ("loading a saved game", loads, "2 s"),
        ):
            row(f"VASSAL {table.engine.version}: {work}", spread(times), goal)


def hexes(bench):
    source = write_hex_scenario(bench.scratch / "front")
    bench.show(
        "First `build` of 2,400 hexes and 500 blocks",
        bench.median(SCENGEN, "build", source, runs=3, cold=True),
        "20 U",
    )
    table = HexTable(bench.scratch / "build" / "front" / "front.vmod", java_options=()).new()
    with contextlib.closing(table.engine):
        moves = []
        for row_number in range(1, 16):
            piece, _ = table.counters(f"22{row_number:02}")[0][0], table.ask("chat")
            moves.append(timed(table.ask, "drag", "Board", *table.point(f"20{row_number:02}"), piece)[0])
            assert table.ask("chat")
        row(f"VASSAL {table.engine.version}: a checked move there", spread(moves), "0.2 s")
        row(
            f"VASSAL {table.engine.version}: loading a saved game there",
            spread(saving_and_loading(table)[1]),
            "2 s",
        )


def scaling(bench):
    costs = {}
    for count in (200, 2000):
        source, kept = write_scenario(bench.scratch / f"plain-{count}", count), bench.scratch / f"{count}.zip"
        costs["validate", count] = bench.median(SCENGEN, "validate", source, runs=3, cold=True)
        costs["build", count] = bench.once(SCENGEN, "build", source, cold=True)
        shutil.move(next((bench.scratch / "build").glob("*/*.zip")), kept)
        costs["import", count] = bench.once(SCENGEN, "import", kept, "--out", "imported", cold=True)
    for work in ("validate", "build", "import"):
        small, large = costs[work, 200], costs[work, 2000]
        ratios = f"{large.seconds / small.seconds:.1f} × the time, {large.megabytes / small.megabytes:.1f} × the memory"
        row(f"`{work}` of 2,000 territories against 200", ratios, "12 ×")
    for what, count in (("events", 50), ("cards", 12)):
        small, large = (
            bench.once(
                SCENGEN, "build", write_scenario(bench.scratch / f"{what}-{n}", 30, **{what: n}), cold=True
            )
            for n in (count, 10 * count)
        )
        row(
            f"`build` of {10 * count} {what} against {count}",
            f"{large.seconds / small.seconds:.1f} × the time",
            "12 ×",
        )


def main(global_map):
    compileall.compile_dir(REPOSITORY / "scengen", quiet=1)  # as installing does
    game_file = next(global_map.resolve().rglob(GLOBAL_GAME))
    with tempfile.TemporaryDirectory() as scratch:
        bench = Bench(Path(scratch))
        print("| Work | Measured | Goal |\n|---|---|---|")
        peer(bench, game_file)
        cost = bench.median(SCENGEN, "validate", game_file, cold=True)
        bench.show("`validate` of that game, with its shapes and images", cost, "1.7 U, 400 MB")
        bench.show("`scengen --help`", bench.median(SCENGEN, "--help", runs=9), "0.2 U")
        module = europe(bench)
        preview(bench)
        vassal(module)
        hexes(bench)
        scaling(bench)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
