import random
import subprocess
import sys

import pytest

from scengen.diagnostics import NotFoundError
from scengen.vassal.checks import check_module
from tests.vassal.checks.modules import (
    calculated,
    element,
    module_files,
    palette_path,
    place,
    prototype,
    send,
    slot,
    stack,
    svg,
    trigger,
    use,
    write_unpacked,
    write_vmod,
)

FAULTY = module_files([use("Flèche")])
TEXT = FAULTY["buildFile.xml"].decode()


def found(path):
    return [(finding.code, *finding.subjects) for finding in check_module(path)]


def with_build_file(folder, content):
    return write_vmod(folder, FAULTY | {"buildFile.xml": content})


def test_a_module_reads_the_same_packed_unpacked_in_a_folder_or_by_its_build_file(tmp_path):
    folder = write_unpacked(tmp_path / "repository" / "dist", FAULTY)
    for path in (write_vmod(tmp_path, FAULTY), folder, folder.parent, folder / "buildFile.xml"):
        assert found(path) == [("undefined-prototype", "Flèche")]


@pytest.mark.parametrize(("version", "codes"), [("3.2.17", []), ("3.5.0", ["wrong-build-file-name"])])
def test_the_old_layout_goes_with_an_old_version(tmp_path, version, codes):
    files = module_files(version=version)
    files["buildFile"] = files.pop("buildFile.xml").replace(b"build.GameModule", b"launch.BasicModule")
    assert [finding.code for finding in check_module(write_vmod(tmp_path, files))] == codes


@pytest.mark.parametrize(
    "content",
    [
        TEXT.encode("utf-8-sig"),
        TEXT.replace("UTF-8", "UTF-16").encode("utf-16"),
        TEXT.replace("UTF-8", "windows-1252").encode("cp1252"),
        TEXT.replace("\n", "  \r\n").encode(),
    ],
    ids=["byte order mark", "UTF-16", "Windows-1252", "CRLF"],
)
def test_a_build_file_reads_the_same_however_it_was_saved(tmp_path, content):
    (clean,) = check_module(write_vmod(tmp_path, FAULTY))
    assert check_module(with_build_file(tmp_path, content)) == [clean]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (TEXT.encode("cp1252"), "UTF-8"),
        (TEXT.replace('"Example"', "“Example”").encode(), "curly quotes"),
        (TEXT.replace("</entry>", "").encode(), "close <entry>"),
        (b'<!DOCTYPE a [<!ENTITY b SYSTEM "moduledata">]><a>&b;</a>', "DOCTYPE"),
        (b"<game/>", "begins with <game>"),
        (b"", "no element"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_an_unreadable_build_file_is_refused_with_the_cause(tmp_path, content, cause):
    (finding,) = check_module(with_build_file(tmp_path, content))
    assert finding.code == "malformed-build-file"
    assert finding.at.line
    assert cause in finding.message + finding.help


def test_a_module_zipped_with_its_folder_is_refused_as_vassal_refuses_it(tmp_path):
    nested = {f"example/{name}": content for name, content in FAULTY.items()}
    assert found(write_vmod(tmp_path, nested)) == [("malformed-build-file",)]


def test_a_missing_path_is_not_a_finding(tmp_path):
    with pytest.raises(NotFoundError):
        check_module(tmp_path / "absent.vmod")


@pytest.mark.skipif(sys.platform != "linux", reason="caps memory and processor time as Linux does")
def test_enormous_modules_are_refused_or_checked_within_a_cap_on_memory_and_time(tmp_path):
    doubling = "".join(prototype(f"P{n}", use(f"P{n + 1}"), use(f"P{n + 1}")) for n in range(2_000))
    laughs = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(12))
    bomb = f'<!DOCTYPE svg [<!ENTITY e0 "x">{laughs}]>'.encode() + svg("&e12;")
    cases = {
        "module-too-large": {"top": "<a>" * 50_000 + "</a>" * 50_000},
        "module-too-large ": {"palette": element("PieceSlot", "+/null/" + "clone;\t" * 100_000 + "piece/")},
        "undefined-prototype": {"traits": [use("P0")], "prototypes": doubling},
        "unsupported-svg-feature": {"palette": slot(image="a.svg"), "files": {"images/a.svg": bomb}},
    }
    paths = [
        write_vmod(tmp_path, module_files(**parts), f"{n}.vmod") for n, parts in enumerate(cases.values())
    ]
    script = """if True:
        import pathlib, resource, sys
        resource.setrlimit(resource.RLIMIT_DATA, (2**30, 2**30))
        resource.setrlimit(resource.RLIMIT_CPU, (20, 20))
        from scengen.vassal.checks import check_module
        print(*(finding.code for path in sys.argv[1:] for finding in check_module(pathlib.Path(path))))"""
    result = subprocess.run([sys.executable, "-c", script, *paths], capture_output=True, encoding="utf-8")
    assert result.stdout.split() == [code.strip() for code in cases], result.stderr


def test_a_damaged_module_gives_findings_that_point_into_it(tmp_path):
    traits = [calculated('{Sum("Strength", "{Cash > 1}")}'), trigger("a"), send("Z", name="West")]
    files = module_files([*traits, place(palette_path("Gun"))], on_map=stack())
    chance, codes = random.Random(4), set()
    for _ in range(200):
        text = files["buildFile.xml"]
        start = text.index(b"+/null/prototype") if chance.random() < 0.8 else 0
        at = start + chance.randrange(500 if start else len(text))
        damage = bytes(chance.choices(b';,\t\\/:${}("x9', k=chance.randrange(3)))
        damaged = text[:at] + damage + text[at + chance.randrange(4) :]
        for finding in check_module(write_vmod(tmp_path, files | {"buildFile.xml": damaged})):
            assert 1 <= finding.at.line <= damaged.count(b"\n") + 1
            codes.add(finding.code)
    assert len(codes) >= 6
