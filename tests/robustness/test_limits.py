"""Past each limit comes a clear refusal, under a cap on memory and processor time."""

import io
import socket
import struct
import subprocess
import sys
import zipfile
import zlib

import pytest

import scengen
from tests.board.examples import OUTLINES, PICTURE, SVG, write

resource = pytest.importorskip("resource")
HEAD = "format: 1\ntitle: T\npowers: {A: {side: A}}\n"


def game(body, head=""):
    return {"games/g.xml": f'{head}<game><info name="g"/>{body}</game>'}


def land(count):
    return "map:\n  territories:\n" + "".join(f"    T{n}:\n" for n in range(count))


def archive(members):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as packed:
        for name, content in members:
            packed.writestr(name, content)
    return {"map.zip": buffer.getvalue()}


def png_header(side):
    def chunk(body):
        return struct.pack(">I", len(body) - 4) + body + struct.pack(">I", zlib.crc32(body))

    return (
        b"\x89PNG\r\n\x1a\n"
        + chunk(b"IHDR" + struct.pack(">IIBBBBB", side, side, 8, 2, 0, 0, 0))
        + chunk(b"IDAT")
    )


def variables(*names, size):
    elements = "".join(f'<element name="e{n}"/>' for n in range(size))
    return (
        "<variableList>"
        + "".join(f'<variable name="{name}">{elements}</variable>' for name in names)
        + "</variableList>"
    )


LAUGHS = (
    '<!DOCTYPE game [<!ENTITY a0 "ha">'
    + "".join(f'<!ENTITY a{n + 1} "{f"&a{n};" * 10}">' for n in range(9))
    + "]>"
)
ALIASES = "a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n},' * 10}]\n" for n in range(9))
FOREACH = '<attachmentList><attachment foreach="$a$^$b$" name="@a@" attachTo="@b@"/></attachmentList>'
CASES = {
    "32 MB": lambda: {"scenario.yaml": "#" * (32 * 2**20 + 1)},
    "64 levels": lambda: {"scenario.yaml": "a: " + "[" * 65 + "]" * 65},
    "nest": lambda: {"scenario.yaml": "a: " + "[" * 100_000},
    "200,000 values": lambda: {"scenario.yaml": ALIASES},
    "a million values": lambda: {"scenario.yaml": "a: [" + "1," * 5_000_000 + "]"},
    "5,000 territories": lambda: {"scenario.yaml": HEAD + land(5001)},
    "at most 100,000": lambda: {
        "scenario.yaml": HEAD
        + land(11)
        + "setup:\n"
        + "".join(f"  T{n}: {{units: {{tank: 9999}}}}\n" for n in range(11))
    },
    "20,000 territories": lambda: game("<map>" + '<territory name="t"/>' * 20_001 + "</map>"),
    "500,000 elements": lambda: game("<a/>" * 1_100_000),
    "not well-formed": lambda: game("<a>" * 100_000 + "</a>" * 100_000),
    "1,000,000 entries": lambda: game(variables("a", "b", size=2000) + FOREACH),
    "entit": lambda: game("&a9;", LAUGHS),
    "larger than 32 MB": lambda: archive([("m/games/g.xml", bytes(200 * 2**20))]),
    "200,000 files": lambda: archive((f"m/games/{n}", "") for n in range(200_001)),
    "too large": lambda: {"drawing.yaml": PICTURE, "board.png": png_header(9000)},
    "64 million": lambda: {"drawing.yaml": OUTLINES + "size: [16000, 16000]", "board.svg": SVG},
}


def capped():
    resource.setrlimit(resource.RLIMIT_AS, (2**30, 2**30))
    resource.setrlimit(resource.RLIMIT_CPU, (60, 60))


@pytest.mark.parametrize("words", CASES)
def test_past_a_limit_comes_a_refusal(words, tmp_path):
    (tmp_path / "games").mkdir()
    files = CASES[words]()
    write(tmp_path, files)
    arguments = ["draw", "."] if "drawing.yaml" in files else ["validate", next(iter(files))]
    command = [sys.executable, "-m", "scengen", *arguments]
    result = subprocess.run(command, cwd=tmp_path, capture_output=True, encoding="utf-8", preexec_fn=capped)
    said = result.stdout + result.stderr
    assert (result.returncode, words in said.lower() or words in said, "Traceback" in said) == (
        1,
        True,
        False,
    ), said[-600:]
    assert len(said) < 20_000


def test_no_dtd_or_entity_is_fetched(tmp_path):
    (tmp_path / "secret").write_text("swordfish")
    (tmp_path / "games").mkdir()
    with socket.create_server(("127.0.0.1", 0)) as listener:
        url = f"http://127.0.0.1:{listener.getsockname()[1]}/x"
        entities = f'<!ENTITY far SYSTEM "{url}"><!ENTITY near SYSTEM "{(tmp_path / "secret").as_uri()}">'
        for declaration, text in ((f'SYSTEM "{url}"', ""), (f"[{entities}]", "&far;&near;")):
            head = f"<!DOCTYPE a {declaration}>"
            write(
                tmp_path,
                game(text, head)
                | {"buildFile.xml": f"{head}<VASSAL.build.GameModule>{text}</VASSAL.build.GameModule>"},
            )
            assert "swordfish" not in repr(
                scengen.validate(tmp_path / "games/g.xml", tmp_path / "buildFile.xml")
            )
            svg = head + SVG.replace("Eastmark", f"Eastmark{text}")
            drawn = scengen.draw(
                write(tmp_path / "map", {"drawing.yaml": OUTLINES + "size: [600, 440]", "board.svg": svg})
            )
            assert "Eastmark" in drawn.changes.new_territories
        listener.setblocking(False)
        with pytest.raises(BlockingIOError):
            listener.accept()
