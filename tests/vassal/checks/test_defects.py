"""Each defect planted in a sound module, beside a near miss that must stay silent."""

import pytest

from scengen.vassal.checks import check_module
from scengen.vassal.encoding import basic_piece, encode_piece, encode_sequence, named_key
from tests.vassal.checks.modules import (
    CLASSES,
    calculated,
    delete,
    element,
    keys,
    mark,
    module_files,
    palette_path,
    picture,
    place,
    prototype,
    send,
    slot,
    stack,
    svg,
    trait,
    trigger,
    use,
    write_vmod,
    zone,
)

CUSTOM = {"top": element("club.Rules"), "files": {"club/Rules.class": b""}}


def having(*traits, **parts):
    return {"traits": traits, **parts}


def set_global(name, *level):
    return trait("setprop", name, "", encode_sequence(":", ["Pay", "", "P\\,1"]), "", *level)


def broadcast(**attributes):
    return {"on_map": element("MassKeyCommand", name="All", **attributes)}


def action(on, sends):
    return element("DoActionButton", hotkey=named_key(on), doHotkey="true", hotkeys=keys(sends))


def layer(images, follows=""):
    return trait("emb2", *[""] * 15, images, "", "", "Step", "", "", bool(follows), follows)


def drawing(content, name="a.svg"):
    return {"palette": slot(image=name), "files": {f"images/{name}": content}}


def chart(name):
    return {"top": element("ChartWindow", element("HtmlChart", fileName=name)), "files": {"crt.html": b""}}


def inline(*traits):
    return encode_piece([*traits, basic_piece("Smoke")])


def both(make, wrong, right):
    return make(wrong), make(right)


# What is expected, as "severity code subject", then the module with the defect and the near miss.
DEFECTS = [
    ("error undefined-prototype unit", *both(lambda name: having(use(name)), "unit", "Unit")),
    ("error undefined-prototype Unt", *both(lambda name: having(place(inline(use(name)))), "Unt", "Unit")),
    (
        "warning undefined-prototype Unt",
        *both(lambda n: {"prototypes": prototype("Spare", use(n))}, "Unt", "Unit"),
    ),
    (
        "error prototype-loop A",
        *both(lambda n: {"prototypes": prototype("A", use("B")) + prototype("B", use(n))}, "A", "Unit"),
    ),
    (
        "note prototype-after-use PrototypesContainer",
        having(use("Late"), top=element("PrototypesContainer", prototype("Late"))),
        having(use("Late"), prototypes=prototype("Late")),
    ),
    (
        "warning undefined-piece-property Strenth",
        *both(lambda n: having(calculated(f"{{{n} + 1}}")), "Strenth", "Strength"),
    ),
    (
        "warning undefined-piece-property Red",
        *both(lambda n: having(calculated(f"{{PlayerSide == {n}}}")), "Red", '"Red"'),
    ),
    (
        "warning undefined-piece-property Csh",
        *both(lambda n: having(calculated(f'{{Count("{{{n} > 1}}")}}')), "Csh", "Cash"),
    ),
    (
        "warning undefined-piece-property Csh",
        *both(lambda n: having(calculated(f'{{GetProperty("{n}")}}')), "Csh", "Cards_numPieces"),
    ),
    (
        "warning undefined-piece-property Stp_Level",
        *both(
            lambda n: having(layer("unit.png"), trait("report", "", f"at ${n}$ for 5$")),
            "Stp_Level",
            "Step_Level",
        ),
    ),
    (
        "warning undefined-piece-property Side",
        *both(lambda n: broadcast(filter=f"{n} = Red && Cash > 1"), "Side", "Strength"),
    ),
    ("warning undefined-piece-property Csh", *both(lambda n: having(layer("unit.png", n)), "Csh", "Cash")),
    ("error unknown-global-property Strength", *both(lambda n: having(set_global(n)), "Strength", "Cash")),
    ("error bad-expression {Cash +}", *both(lambda text: having(calculated(text)), "{Cash +}", "{Cash + 1}")),
    ("error bad-expression Randum", *both(lambda n: having(calculated(f"{{{n}(6)}}")), "Randum", "Random")),
    (
        "error bad-expression If",
        *both(lambda rest: having(calculated(f"{{If(Cash > 1, {rest})}}")), "1", "1, 2"),
    ),
    (
        "warning function-too-new CountZone",
        *both(lambda v: having(calculated("{CountZone()}"), version=v), "3.6.19", "3.7.0-beta1"),
    ),
    ("warning duplicate-piece-id 2", *both(lambda gpid: {"palette": slot(gpid=gpid)}, 2, 3)),
    (
        "warning duplicate-piece-id 2",
        having(place(inline(), gpid=2)),
        having(place(palette_path("Gun"), gpid=2)),
    ),
    ("warning stack-off-board World", *both(lambda x: {"on_map": stack(x=x)}, 221, 220)),
    ("warning stack-off-board World", *both(lambda y: {"on_map": stack(y=y)}, -1, 0)),
    ("error stack-on-unknown-board Bord", *both(lambda n: {"on_map": stack(owningBoard=n)}, "Bord", "Board")),
    (
        "error stack-at-unknown-location East",
        *both(lambda n: {"on_map": stack(useGridLocation="true", location=n)}, "East", "West"),
    ),
    (
        "error stack-at-unknown-location town",
        *both(lambda n: {"on_map": stack(useGridLocation="true", location=n, x=999)}, "town", "Town"),
    ),
    (
        "warning stack-mixes-layers Army",
        *both(lambda n: {"on_map": stack(slot(mark("Layer", "low")), slot(mark("Layer", n)))}, "high", "low"),
    ),
    (
        "error wrong-marker-path Cannon",
        having(place(palette_path("Cannon"))),
        having(place(palette_path("Gun", "Renamed"))),
    ),
    (
        "error wrong-marker-path Gun",
        having(place(f"{CLASSES['ChartWindow']}:Gun")),
        having(place(palette_path("Gun"))),
    ),
    ("warning unknown-destination Wold", *both(lambda n: having(send("L", to_map=n)), "Wold", "Map0")),
    (
        "warning unknown-destination Bord",
        having(send("L", board="Bord")),
        having(send("Z", board="Bord", name="West")),
    ),
    ("error unknown-destination East", *both(lambda n: having(send("Z", name=n)), "East", "West")),
    (
        "error unknown-destination West",
        *both(
            lambda n: having(send("Z", to_map=n, name="West"), top=element("Map", mapName="Box")), "Box", ""
        ),
    ),
    ("error unknown-destination West", *both(lambda n: having(send("R", name=n)), "West", "Town")),
    (
        "error unknown-destination Card",
        *both(lambda n: having(trait("return", "Back", "", n)), "Card", "Cards"),
    ),
    (
        "error unknown-destination Card",
        *both(lambda asks: having(trait("return", "", "", "", "", "", 2, asks, "Card")), False, True),
    ),
    (
        "error unknown-destination Card",
        *both(lambda n: broadcast(target=f"MAP|true|DECK|||||0|0|{n}|false"), "Card", "Cards"),
    ),
    (
        "error unknown-destination East",
        *both(lambda n: having(set_global("Cash", "Named Zone", n)), "East", "West"),
    ),
    ("warning key-not-received die", *both(lambda n: having(trigger("hit", "die"), delete(n)), "dye", "die")),
    (
        "warning key-not-received die",
        having(trigger("hit", "die"), palette=slot(delete("die"))),
        having(trigger("hit", "die"), use("Mortal"), prototypes=prototype("Mortal", delete("die"))),
    ),
    (
        "warning key-not-received Ctrl+D",
        *both(lambda key: having(trait("delete", "", key), **broadcast(hotkey="68,130")), "68,520", "D"),
    ),
    (
        "warning key-not-received roll",
        *both(
            lambda n: {"top": action("go", "roll") + element("DiceButton", hotkey=named_key(n))},
            "rol",
            "roll",
        ),
    ),
    (
        "error trigger-loop a",
        *both(lambda n: having(trigger("a", "b"), trigger("b", n), delete("c")), "a", "c"),
    ),
    (
        "error trigger-loop a",
        *both(
            lambda n: {
                "top": action("a", "b") + action("b", n) + element("DiceButton", hotkey=named_key("c"))
            },
            "a",
            "c",
        ),
    ),
    (
        "warning unknown-component-attribute nDise",
        *both(lambda n: {"top": element("DiceButton", **{n: 2})}, "nDise", "nDice"),
    ),
    ("error unknown-component club.Rules", {"top": element("club.Rules")}, {"top": element("Chatter")}),
    ("error unknown-component Chater", {"top": "<Chater/>"}, {"top": element("GlobalOptions", "<option/>")}),
    ("error unknown-trait clown", *both(lambda n: having(trait(n, "Copy", "")), "clown", "clone")),
    (
        "error broken-piece Cut",
        *both(
            lambda state: {
                "palette": element("PieceSlot", f"+/null/mark;A\tpiece;;;;Cut/{state}", entryName="Cut")
            },
            "null;0;0;",
            "a\tnull;0;0;",
        ),
    ),
    (
        "error missing-module-file Unit.png",
        *both(lambda n: {"palette": slot(image=n)}, "Unit.png", "unit.png"),
    ),
    (
        "error missing-module-file b.png",
        *both(lambda n: having(layer(f"unit.png,,{n}")), "b.png", "board.png"),
    ),
    (
        "error missing-module-file old",
        drawing(b"", "x") | {"palette": slot(image="old")},
        drawing(picture(form="GIF"), "old.gif") | {"palette": slot(image="old")},
    ),
    (
        "warning missing-module-file /images/dye.gif",
        *both(lambda n: {"top": element("DiceButton", icon=f"/images/{n}.gif")}, "dye", "die"),
    ),
    ("error missing-module-file crt.htm", *both(chart, "crt.htm", "crt.html")),
    (
        "error missing-module-file a.vsav",
        *both(lambda on: {"top": element("PredefinedSetup", file="a.vsav", useFile=on)}, "true", "false"),
    ),
    (
        "error unreadable-module-image images/a.png",
        *both(lambda form: drawing(picture(form=form), "a.png"), "WEBP", "JPEG"),
    ),
    (
        "error unreadable-module-image images/a.png",
        *both(lambda data: drawing(data, "a.png"), picture()[:45], picture()),
    ),
    ("error unreadable-module-image images/a.svg", *both(drawing, b"<svg/>", svg(""))),
    (
        "error unreadable-module-image images/a.svg",
        *both(drawing, svg("<text>a & b</text>"), svg("<text>&amp;</text>")),
    ),
    (
        "warning unsupported-svg-feature a colour",
        *both(drawing, svg('<rect style="fill: #ff000080"/>'), svg('<rect fill="#ff0000"/>')),
    ),
    (
        "warning unsupported-svg-feature href",
        *both(drawing, svg('<use href="#shape"/>'), svg('<use xlink:href="#shape"/>')),
    ),
    (
        "warning unsupported-svg-feature feDropShadow",
        *both(drawing, svg("<feDropShadow/>"), svg("<feOffset/>")),
    ),
    (
        "warning duplicate-component-name Unit",
        *both(lambda n: {"prototypes": prototype(n, mark("Strength"))}, "Unit", "Other"),
    ),
    (
        "warning duplicate-component-name Cards",
        *both(
            lambda n: having(trait("return", "", "", "Cards"), on_map=element("DrawPile", name=n)),
            "Cards",
            "Other",
        ),
    ),
    (
        "warning duplicate-component-name West",
        *both(
            lambda n: {"zones": zone(n, "100,0;200,0;200,99", element("ZoneProperty", name="Owner"))},
            "West",
            "East",
        ),
    ),
    ("warning hidden-zone Isle", *both(lambda x: {"zones": zone("Isle", f"10,10;{x},10;10,50")}, 100, 110)),
    (
        "warning hidden-zone Isle",
        *both(
            lambda y: {
                "zones": zone("East", "100,0;200,0;200,100;100,100") + zone("Isle", f"50,10;150,10;100,{y}")
            },
            90,
            120,
        ),
    ),
    ("error bad-zone-path East", *both(lambda x: {"zones": zone("East", f"100,0;{x},0;200,99")}, 199.5, 199)),
]

UNDECIDED = {
    "$Kind$": having(use("$Kind$")),
    "{CurrentZone}": having(send("Z", name="{CurrentZone}")),
    "GetProperty": having(calculated('{GetProperty("Cash" + PlayerSide)}')),
    "Morale": having(calculated("{Morale}"), **CUSTOM),
    "rally": having(trigger("go", "rally"), **CUSTOM),
    "clown": having(trait("clown", ""), **CUSTOM),
    "again": having(trigger("again", "again", condition="{Cash > 0}")),
    "guarded": having(
        trait("hideCmd", "", "Hide", "{Cash > 0}", keys("guarded")), trigger("guarded", "guarded")
    ),
}


def check(folder, parts):
    return check_module(write_vmod(folder, module_files(**parts)))


@pytest.mark.parametrize(("expected", "defect", "near_miss"), DEFECTS, ids=[case[0] for case in DEFECTS])
def test_a_defect_gives_one_finding_and_its_near_miss_none(tmp_path, expected, defect, near_miss):
    (finding,) = check(tmp_path, defect)
    assert f"{finding.severity} {finding.code} {finding.subjects[0]}".startswith(expected)
    assert finding.help
    assert finding.at.quoted_line or finding.at.file.endswith(".png")
    assert check(tmp_path, near_miss) == []


@pytest.mark.parametrize("name", UNDECIDED)
def test_what_only_play_can_decide_is_reported_as_not_checked(tmp_path, name):
    findings = check(tmp_path, UNDECIDED[name])
    assert {finding.code for finding in findings} == {"not-checked-in-module"}
    assert any(name in finding.message for finding in findings)


def test_a_mistake_that_many_pieces_repeat_is_one_finding_that_points_at_the_name(tmp_path):
    (finding,) = check(tmp_path, {"palette": "".join(slot(use("Unt"), name=f"P{n}") for n in range(40))})
    assert finding.message == 'there is no prototype "Unt" (in piece "P0" and 39 more places)'
    assert finding.help == 'did you mean "Unit"?'
    assert finding.at.quoted_line[finding.at.column - 1 :][: finding.at.length] == "Unt"
    assert [span.line for span, _ in finding.related] == [finding.at.line + 1, finding.at.line + 2]


def test_a_custom_class_does_not_hide_an_undefined_prototype(tmp_path):
    assert "undefined-prototype" in {
        finding.code for finding in check(tmp_path, having(use("Unt"), **CUSTOM))
    }


def test_a_hand_grows_to_show_a_stack_beyond_its_board(tmp_path):
    def window(kind):
        board = element("BoardPicker", element("Board", name="Felt", width=100, height=100))
        return {"top": element(kind, board, stack(x=500), mapName="Hand")}

    assert check(tmp_path, window("PlayerHand")) == []
    assert [finding.code for finding in check(tmp_path, window("PrivateMap"))] == ["stack-off-board"]


@pytest.mark.parametrize(
    ("report", "window", "leaks"),
    [
        ("$newPieceName$ moves", {"leafFormat": "$PieceName$"}, []),
        ("$BasicName$ moves", {}, ["BasicName"]),
        ('{"It has " + Steps}', {}, ["Steps"]),
        ("$Open$", {"nonLeafFormat": "$sum_Steps$"}, ["Steps"]),
    ],
)
def test_what_a_mask_hides_is_not_printed(report, window, leaks, tmp_path):
    block = [
        mark("Open"),
        trait("report", keys("go"), report),
        trait("obs", "", "unit.png", "", "B", "?", "sides:Red"),
        mark("Steps"),
    ]
    files = module_files(traits=block)
    inventory = "".join(f' {name}="{value}"' for name, value in window.items())
    end = b"</VASSAL.build.GameModule>"
    files["buildFile.xml"] = files["buildFile.xml"].replace(
        end, f"<VASSAL.build.module.Inventory{inventory}/>".encode() + end
    )
    found = check_module(write_vmod(tmp_path, files))
    assert [each.subjects[1] for each in found if each.code == "mask-leak"] == leaks
