"""What real modules do: extensions, set-ups, pictures in the wrong place, and things that only look like faults."""

import io
import zipfile

import pytest

import scengen
from scengen.storage.archive import zip_bytes
from scengen.vassal.checks import check_module
from scengen.vassal.encoding import basic_piece, encode_piece, encode_sequence, named_key
from tests.vassal.checks.modules import (
    CLASSES,
    calculated,
    delete,
    element,
    mark,
    module_files,
    picture,
    prototype,
    slot,
    trait,
    use,
    write_vmod,
)  # fmt: skip


def said(path):
    return [f"{each.severity} {each.code}" for each in check_module(path)]


def command(key, piece_filter):
    return trait("globalkey", "Go", "", key, piece_filter)


NUMBERING = "VASSAL.build.module.map.boardPicker.board.mapgrid.ObliqueHexGridNumbering"
MODULES = {
    "sorted by an expression": (
        ["warning expression-for-a-name"],
        {
            "on_map": element(
                "DrawPile", name="D", owningBoard="Board", x=9, y=9, selectSortProperty='Strength + " / "'
            )
        },
    ),
    "a name that no piece has": (
        ["warning filter-matches-nothing"],
        {"traits": [command("40,0", "BasicName=Pawns")]},
    ),
    "the same in braces": (
        ["warning filter-matches-nothing"],
        {"traits": [command("40,0", '{BasicName == "gun"}')]},
    ),
    "a key for the wrong piece": (
        ["warning key-not-received"],
        {"traits": [delete("go"), command(named_key("go"), "BasicName=Gun")]},
    ),
    "a key for the right piece": ([], {"traits": [delete("go"), command(named_key("go"), "BasicName=Tank")]}),
    "a key that every piece obeys": ([], {"traits": [command("40,0", "BasicName=Gun")]}),
    "a comment": (["note undefined-prototype"], {"traits": [use("--- Movement ---")]}),
    "a misspelt prototype": (["error undefined-prototype"], {"traits": [use("Unit.")]}),
    "a class of Java's": ([], {"traits": [calculated('{URLEncoder.encode(Cash, "UTF-8")}')]}),
    "a misspelt property with a method": (
        ["warning undefined-piece-property"],
        {"traits": [calculated("{Cahs.length()}")]},
    ),
    "a numbering of 3.8": ([], {"zones": element("HexGrid", element(NUMBERING, stagger="true"))}),
}


@pytest.mark.parametrize("name", MODULES)
def test_a_module_gets_just_these_findings(tmp_path, name):
    expected, parts = MODULES[name]
    assert said(write_vmod(tmp_path, module_files(**parts))) == expected


@pytest.mark.parametrize(
    ("folder", "words"), [("images/images/", "lie in images/images/"), (None, "not in the module")]
)
def test_pictures_that_are_all_elsewhere_are_one_finding(tmp_path, folder, words):
    files = module_files(palette="".join(slot(image=f"{n}.png", gpid=10 + n) for n in range(50)))
    names = ["board.png", "unit.png", *(f"{n}.png" for n in range(50))]
    files = {name: data for name, data in files.items() if not name.startswith("images/")}
    (finding,) = check_module(
        write_vmod(tmp_path, files | {folder + name: picture() for name in names if folder})
    )
    assert finding.severity == "error" and "52 pictures" in finding.message and words in finding.message


def test_classes_whose_source_lies_beside_the_folder_are_one_note(tmp_path):
    for name, data in module_files(top=element("club.Rules") + element("club.Dice")).items():
        (path := tmp_path / "dist" / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)
    assert said(tmp_path / "dist") == ["error unknown-component"] * 2
    (tmp_path / "src" / "club").mkdir(parents=True)
    for name in ("Rules", "Dice"):
        (tmp_path / "src" / "club" / f"{name}.java").touch()
    assert said(tmp_path / "dist") == ["note not-checked-in-module"]


def extension(folder, piece, module="Example"):
    target = encode_sequence("/", [f"{CLASSES['PieceWindow']}:Units"])
    added = element("VASSAL.build.module.ExtensionElement", piece, target=target)
    root = element("VASSAL.build.module.ModuleExtension", added, module=module)
    folder.mkdir(exist_ok=True)
    return write_vmod(folder, {"buildFile.xml": root.encode(), "images/new.png": picture()}, "more.vmdx")


def test_an_extension_is_checked_with_its_module(tmp_path):
    module, beside = write_vmod(tmp_path, module_files(traits=[use("Lost")])), tmp_path / "example_ext"
    assert scengen.validate(extension(beside, slot(use("Unit"), image="new.png"))).findings == ()
    broken = extension(beside, slot(use("Unti")))
    (finding,) = scengen.validate(broken).findings
    assert finding.subjects == ("Unti",) and "more.vmdx/buildFile.xml" in finding.at.file
    assert {each.subjects for each in check_module(module)} == {("Lost",), ("Unti",)}
    assert said(extension(beside, slot(), module="Another")) == ["error extension-does-not-fit"]
    (tmp_path / "elsewhere").mkdir()
    assert said(extension(tmp_path / "elsewhere" / "alone", slot(use("Unit")))) == [
        "note not-checked-in-module"
    ]


def with_setup(*traits, gpid=1):
    saved = (
        f"begin_save\x1b{encode_piece([*traits, basic_piece('Tank', 'unit.png', str(gpid))])}\\\x1bend_save"
    )
    masked = b"!VCSK5a" + bytes(byte ^ 0x5A for byte in saved.encode()).hex().encode()
    top = element("PredefinedSetup", file="a.vsav", useFile="true")
    return module_files(traits=[delete("go")], top=top, files={"a.vsav": zip_bytes({"savedGame": masked})})


def test_a_setup_is_compared_with_the_module(tmp_path):
    def message(files):
        return " ".join(each.message for each in check_module(write_vmod(tmp_path, files)))

    assert message(with_setup(mark("Strength", "2"), delete("go"))) == ""
    assert "1 piece that differ" in message(with_setup(mark("Strength", "2")))
    assert "no longer defines" in message(with_setup(mark("Strength", "2"), delete("go"), gpid=77))


def test_two_modules_differ_in_their_pieces_and_not_in_their_layout(tmp_path):
    old = write_vmod(
        tmp_path, files := module_files(prototypes=prototype("Gone"), traits=[delete("go")]), "old.vmod"
    )
    resaved = files["buildFile.xml"].replace(b"57358", b"57400").replace(b">\n<", b">\n  <")
    assert scengen.diff(old, write_vmod(tmp_path, files | {"buildFile.xml": resaved}, "same.vmod")) == []
    files = module_files(
        traits=[delete("stop"), mark("Side", "Red")], files={"images/unit.png": picture((9, 9))}
    )
    files["buildFile.xml"] = files["buildFile.xml"].replace(b'initialValue="5"', b'initialValue="7"')
    assert sorted(each.text for each in scengen.diff(old, write_vmod(tmp_path, files, "new.vmod"))) == [
        'GlobalProperty "Cash": initialValue is 7, was 5',
        'PanelWidget "Red" > piece "Tank": a trait is added: mark;Side = Red',
        'PanelWidget "Red" > piece "Tank": a trait is delete;Delete;stop, was delete;Delete;go',
        'PrototypesContainer: prototype "Gone" is removed',
        "the file images/unit.png is changed",
    ]


def test_a_damaged_setup_is_a_finding_however_it_was_packed(tmp_path):
    for method in (zipfile.ZIP_DEFLATED, zipfile.ZIP_BZIP2, zipfile.ZIP_LZMA):
        with zipfile.ZipFile(buffer := io.BytesIO(), "w", method) as save:
            save.writestr("savedGame", str(list(range(200))))
        damaged = buffer.getvalue()[:48] + b"\xff" * 20 + buffer.getvalue()[68:]
        assert said(write_vmod(tmp_path, with_setup() | {"a.vsav": damaged})) == ["error unreadable-setup"]
