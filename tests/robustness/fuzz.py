"""Feeds damaged files to each of our parsers. Only `InputError` may come of it, and soon.

python -m tests.robustness.fuzz MINUTES [PARSER...]
"""

import contextlib
import io
import itertools
import random
import re
import shutil
import signal
import sys
import tempfile
import time
import traceback
import zipfile
from pathlib import Path

from lxml import etree

import scengen
from scengen.api.boards import game_layout
from scengen.api.check import checked_game
from scengen.board import load_layout
from scengen.board.drawing.named_shapes.geojson import read_geojson
from scengen.board.drawing.named_shapes.svg import read_svg
from scengen.board.shapes_file import parse_shapes, shapes_json
from scengen.diagnostics import raise_on_errors
from scengen.game.loading import load_game
from scengen.loader.headings import TABLES
from scengen.loader.tables import read_table
from scengen.storage.text import read_source
from scengen.storage.tree import folder_tree
from scengen.triplea.reading import read_point_file, read_properties
from scengen.triplea.reading.map_description import read_map_description
from scengen.vassal.checks.beanshell import ExpressionError, read_expression
from scengen.vassal.encoding import PieceFormatError, decode_piece
from tests.board.examples import SVG, geojson
from tests.games import STRAIT, built
from tests.manual import blocks
from tests.robustness.random_games import RandomGame

SECONDS_FOR_A_CASE = 60
JUNK = [
    *(
        b"",
        b"0",
        b"-1",
        b"1.5",
        b"1e999",
        b"NaN",
        b"9" * 25,
        b"9" * 5000,
        b"null",
        b"true",
        b"[]",
        b"{}",
        b'""',
        b"*a",
        b"&a ",
    ),
    *(bytes([byte]) for byte in b"\0\t\r\n \"'\\/<>()[]{}$@^:;,=|#&%!?.-\xff"),
    *(
        each.encode()
        for each in ("é", "²", "٣", "😀", "\u2028", "\ufeff", "\\u12", "\\ud800", "&#0;", "&#10;", "(" * 300)
    ),
]


def damaged(data, chance, within=rb"(?s).+"):
    """One to three changes, each inside a match of `within`."""
    for _ in range(chance.choice([1, 1, 2, 3])):
        start, end = chance.choice([found.span() for found in re.finditer(within, data)] or [(0, len(data))])
        words = [found.span() for found in re.finditer(rb"\w+|\W", data[start:end])] or [(0, 0)]
        (left, right), (first, last) = (chance.choice(words) for _ in range(2))
        other = data[start + first : start + last + chance.choice([0, 0, 0, 0, 40, 200])]
        new = chance.choice([chance.choice(JUNK), other])
        cut = chance.choice([right, right, right, left, min(end - start, right + chance.randrange(60))])
        data = data[: start + left] + new + data[start + cut :]
    return data


class Parsers:
    """Each method damages one file, and has scengen read it."""

    NAMES = (
        "yaml",
        "triplea_xml",
        "point_files",
        "properties",
        "vassal",
        "beanshell",
        "shapes",
        "tables",
        "hexes",
    )

    def __init__(self, scratch):
        self.scratch = scratch
        self.sources = [(STRAIT / "scenario.yaml").read_bytes()]
        self.sources += [
            (RandomGame(n).write(scratch / "random") / "scenario.yaml").read_bytes() for n in range(5)
        ]
        self.map = scratch / "strait"
        shutil.copytree(
            built("triplea", STRAIT, "arsenal"), self.map, ignore=shutil.ignore_patterns("*Tiles")
        )
        with zipfile.ZipFile(built("vassal", STRAIT)) as module:
            module.extractall(scratch / "module")
        texts = [text.encode() for text in etree.parse(scratch / "module/buildFile.xml").getroot().itertext()]
        self.pieces = [text[:3000] for text in texts if text.startswith(b"+/")]
        self.expressions = sorted({found for text in texts for found in re.findall(rb"\{([^{}]*)\}", text)})
        self.drawings = {"a.svg": SVG.encode(), "a.geojson": geojson().encode()}
        self.drawings["shapes.json"] = shapes_json(load_layout(load_game(STRAIT)).shapes).encode()

        self.sheets = {
            (table, suffix): scengen.export(STRAIT, table, out=scratch / f"{table}{suffix}").read_bytes()
            for table in TABLES
            for suffix in (".csv", ".xlsx")
        }
        self.grid = "".join(blocks("docs/hex-tutorial.md", "yaml")).encode()

    def tables(self, chance):
        table, suffix = chance.choice(sorted(self.sheets))
        path, whole = self.scratch / f"damaged{suffix}", self.sheets[table, suffix]
        if suffix == ".csv" or chance.random() < 0.2:
            path.write_bytes(damaged(whole, chance))
        else:
            with zipfile.ZipFile(io.BytesIO(whole)) as old, zipfile.ZipFile(path, "w") as new:
                broken = chance.choice([*old.namelist(), *["xl/worksheets/sheet1.xml"] * 10])
                for name in old.namelist():
                    part = old.read(name)
                    new.writestr(
                        name, damaged(part, chance, rb'(?<==")[^"]*|(?<=>)[^<]+') if name == broken else part
                    )
        read_table(table, path)

    def hexes(self, chance):
        path = self.scratch / "grid.yaml"
        path.write_bytes(damaged(self.grid, chance, rb"(?<=[:,] )[^\n,]+|  [.fh] .*"))
        checked_game(path)

    def yaml(self, chance):
        path = self.scratch / "game.yaml"
        path.write_bytes(damaged(chance.choice(self.sources), chance))
        scengen.list_rules(path)

    def triplea_xml(self, chance):
        within = chance.choice([rb'(?<==")[^"]{0,200}', rb'(?<==")[^"]{0,200}', rb"<[^>]*>"])
        with self._damaging(next(self.map.glob("map/games/*.xml")), chance, within):
            report = scengen.validate(self.map)
            scengen.list_rules(self.map)
            raise_on_errors(report.findings)

    def point_files(self, chance):
        self._map_file(chance, sorted(self.map.glob("map/*.txt")), read_point_file)

    def properties(self, chance):
        self._map_file(
            chance, [self.map / "map.yml", *sorted(self.map.glob("map/*.properties"))], read_properties
        )

    def _map_file(self, chance, files, read):
        """The reader alone is a hundred times as quick as all that uses it."""
        path = chance.choice(files)
        with self._damaging(path, chance, rb".+\n"):
            if chance.random() < 0.1:
                findings = scengen.validate(self.map).findings
                game_layout(checked_game(self.map)[0])
            elif path.suffix == ".yml":
                findings = read_map_description(read_source(path)).findings
            else:
                findings = read(folder_tree(path.parent, [path.name]), path.name).findings
            raise_on_errors(findings)

    def beanshell(self, chance):
        with contextlib.suppress(PieceFormatError):
            decode_piece(damaged(chance.choice(self.pieces), chance).decode("latin-1"))
        read_expression(damaged(chance.choice(self.expressions), chance).decode("latin-1"))

    def vassal(self, chance):
        within = chance.choice(
            [rb"\+/null/[^<]*", rb"\{[^{}<]*\}", rb'(?<==")[^"]{0,200}', rb"<[^>]{0,300}>"]
        )
        with self._damaging(self.scratch / "module" / "buildFile.xml", chance, within):
            raise_on_errors(scengen.validate(self.scratch / "module").findings)

    def shapes(self, chance):
        name = chance.choice(sorted(self.drawings))
        path = self.scratch / name
        path.write_bytes(damaged(self.drawings[name], chance, rb'"[^"]*".{0,60}'))
        read = {"a.svg": read_svg, "a.geojson": lambda source: read_geojson(source, "name")}.get(
            name, parse_shapes
        )
        read(read_source(path))

    @contextlib.contextmanager
    def _damaging(self, path, chance, within):
        whole = path.read_bytes()
        path.write_bytes(damaged(whole, chance, within))
        try:
            yield
        finally:
            path.write_bytes(whole)

    def refuses(self, name, seed):
        try:
            getattr(self, name)(random.Random(seed))
        except (scengen.InputError, scengen.NotFoundError, ExpressionError):
            return True
        return False


def _hang(*_):
    raise TimeoutError("a hang")


def main(minutes, names):
    """The minutes are of processor time. A failure prints its seed, which repeats it."""
    signal.signal(signal.SIGPROF, _hang)
    failures = set()
    with tempfile.TemporaryDirectory() as scratch:
        parsers = Parsers(Path(scratch))
        for name in names or Parsers.NAMES:
            end, first = time.process_time() + 60 * minutes, random.randrange(10**9)
            for seed in itertools.takewhile(
                lambda _, end=end: time.process_time() < end, itertools.count(first)
            ):
                signal.setitimer(signal.ITIMER_PROF, SECONDS_FOR_A_CASE)
                try:
                    parsers.refuses(name, seed)
                except Exception as error:
                    places = [
                        each
                        for each in traceback.extract_tb(error.__traceback__)
                        if "scengen" in each.filename
                    ]
                    if (place := str(places[-1:])) not in failures:
                        print(name, seed, repr(error)[:200], places[-3:], flush=True)
                    failures.add(place)
            signal.setitimer(signal.ITIMER_PROF, 0)
            print(f"{name}: {seed - first + 1:,} cases", flush=True)
    return bool(failures)


if __name__ == "__main__":
    sys.exit(main(float(sys.argv[1]), sys.argv[2:]))
