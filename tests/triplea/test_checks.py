"""Each kind of fault, planted in a map of our own, beside a near miss that must stay silent."""

import shutil

import pytest

import scengen
from scengen.api.validate import write_baseline
from tests.games import STRAIT, built

XML, MAP = "map/games/the-strait.xml", "map/"


def before(mark, text):
    return XML, mark, text + mark


def attached(java_class, name, to, kind="player", /, **options):
    body = "".join(f'<option name="{key.rstrip("_")}" value="{value}"/>' for key, value in options.items())
    head = f'name="{name}" attachTo="{to}" javaClass="{java_class}Attachment" type="{kind}"'
    return before("</attachmentList>", f"<attachment {head}>{body}</attachment>")


def trigger(**options):
    return attached(
        "Trigger", "triggerAttachment_x", "Red", **{"conditions": "conditionAttachment_always"} | options
    )


def link(first, second):
    return before("</map>", f'<connection t1="{first}" t2="{second}"/>')


def placed(unit, territory):
    return before(
        "</unitInitialize>",
        f'<unitPlacement unitType="{unit}" territory="{territory}" quantity="1" owner="Red"/>',
    )


def setting(name, value="true"):
    return before("</propertyList>", f'<property name="{name}" value="{value}"/>')


def owned(owner):
    return before("</ownerInitialize>", f'<territoryOwner territory="Vale" owner="{owner}"/>')


def line(file, text):
    return MAP + file, "", text + "\n"


def canal(*zones, name="canalAttachment_x"):
    return [
        attached("Canal", name, zone, "territory", canalName="x", landTerritories="Vale") for zone in zones
    ]


def holds(count):
    return attached("Rules", "objectiveAttachment_x", "Red", directOwnershipTerritories=f"{count}:Vale:Ford")


PAY = {"resource": "PUs", "resourceCount": 1}
CONDITION = attached("Rules", "conditionAttachment_x", "Red", switch="true")
USE = trigger(conditions="conditionAttachment_x", **PAY)
CASES = [
    (
        "error malformed-game-xml",
        [before("</propertyList>", "</property>")],
        [before("</propertyList>", "<!-- -->")],
    ),
    ("error undeclared-name", [link("Vael", "Marches")], []),
    ("error undeclared-name", [trigger(placement="1:Vale:tnak")], [trigger(placement="1:Vale:tank")]),
    ("error undeclared-name", [trigger(tech="Jest")], [trigger(tech="Jets")]),
    ("error undeclared-name", [trigger(players="Rde", **PAY)], [trigger(players="Red:Blue", **PAY)]),
    ("error declared-twice", [before("<connection ", '<territory name="Vale"/>')], []),
    ("error self-connection", [link("Vale", "Vale")], []),
    ("error unknown-option", [trigger(resorce="PUs", **PAY)], [trigger(**PAY)]),
    ("error bad-option-value", [trigger(uses="once", **PAY)], [trigger(uses=1, **PAY)]),
    ("error unknown-condition", [USE, CONDITION], [CONDITION, USE]),
    ("note unused-condition", [CONDITION], [CONDITION, USE]),
    (
        "warning unknown-step",
        [trigger(when="before:redTeck", **PAY)],
        [trigger(when="before:redTech", **PAY)],
    ),
    ("note trigger-without-effect", [trigger(uses=1)], [trigger(**PAY)]),
    ("warning count-too-high", [holds(3)], [holds(2)]),
    (
        "error missing-message",
        [trigger(victory="won")],
        [trigger(victory="won"), line("notifications.properties", "won=Won")],
    ),
    (
        "warning missing-message",
        [trigger(notification="news")],
        [trigger(notification="news"), line("notifications.properties", "news=x")],
    ),
    ("warning repeated-attachment", [holds(1), holds(2)], [holds(1)]),
    ("warning repeated-option", [trigger(uses=1, uses_=2, **PAY)], [trigger(uses=1, uses_=1, **PAY)]),
    ("error broken-canal", canal("West Sound"), canal("West Sound", "North Sound")),
    ("error broken-canal", canal("West Sound", "North Sound", name="canal_x"), []),
    ("warning canal-without-effect", canal("Redcastle", "Bluehaven"), canal("Redcastle", "Vale")),
    (
        "warning connection-without-border",
        [link("Redcastle", "Bluehaven")],
        [link("Redcastle", "Bluehaven"), *canal("Redcastle", "Bluehaven")],
    ),
    ("warning border-without-connection", [(XML, '<connection t1="Redcastle" t2="Vale"/>', "")], []),
    ("note repeated-connection", [link("Vale", "Redcastle")], []),
    ("warning two-owners", [owned("Blue")], [owned("Red")]),
    ("error unit-out-of-element", [placed("tank", "West Sound")], [placed("tank", "North Sound")]),
    (
        "warning unit-out-of-element",
        [placed("fighter", "West Sound")],
        [placed("fighter", "West Sound"), placed("carrier", "West Sound")],
    ),
    ("warning unknown-property", [setting("Low luck")], [setting("Low Luck"), setting("Our house rule")]),
    (
        "warning unknown-property",
        [setting("SBR Affects Unit Production"), (XML, "Damage From Bombing", "Harm")],
        [setting("SBR Affects Unit Production")],
    ),
    (
        "warning too-few-victory-cities",
        [setting("Total Victory"), setting("North Total Victory VCs", 3)],
        [setting("North Total Victory VCs", 3)],
    ),
    (
        "warning too-few-victory-cities",
        [setting("Total Victory", "True"), setting("North Total Victory VCs", 3)],
        [setting("Total Victory", "False"), setting("North Total Victory VCs", 3)],
    ),
    ("warning wrong-map-name", [(XML, 'value="strait"', 'value="other"')], []),
    (
        "note objectives-for-no-game",
        [line("objectives.properties", "Old.TABLEGROUP.01;Red=x")],
        [line("objectives.properties", "The_Strait.TABLEGROUP.02;Blue=x")],
    ),
    ("error territory-not-drawn", [(MAP + "place.txt", "Vale  ", "Dunes2  "), line("centers.txt", "")], []),
    ("error bad-point-file-line", [line("name_place.txt", "Vale")], [line("name_place.txt", "Vale (1, 2)")]),
    ("warning point-outside-territory", [(MAP + "centers.txt", "Vale  (", "Vale  (-")], []),
    (
        "error missing-unit-image",
        [(MAP + "units/Red/tank.png", None, "Tank.png")],
        [(MAP + "units/Red/tank.png", None, "../tank.png")],
    ),
    (
        "warning missing-flag",
        [(MAP + "flags/Red.png", None, "red.png")],
        [(MAP + "flags/Red.png", None, "Red.gif")],
    ),
]


def findings_after(folder, edits):
    shutil.copytree(built("triplea", STRAIT), folder / "strait")
    for name, old, new in edits:
        path = folder / "strait" / name
        if old is None:
            path.rename(path.parent / new)
        else:
            text = path.read_text(encoding="utf-8") if path.exists() else ""
            assert old in text
            path.write_text(text.replace(old, new, 1), encoding="utf-8")
    return scengen.validate(folder / "strait").findings


@pytest.mark.parametrize(("expected", "fault", "near_miss"), CASES, ids=[case[0] for case in CASES])
def test_a_fault_is_reported_once_and_its_near_miss_is_not(tmp_path, expected, fault, near_miss):
    severity, code = expected.split()
    (finding,) = (each for each in findings_after(tmp_path / "fault", fault) if each.code == code)
    assert finding.severity == severity
    assert finding.at.line
    assert finding.help
    assert [
        each
        for each in findings_after(tmp_path / "miss", near_miss)
        if each.code == code or each.severity != "note"
    ] == []


def test_a_baseline_survives_moved_lines_but_not_a_new_fault(tmp_path):
    findings_after(tmp_path / "old", [owned("Blue")])
    folder, baseline = tmp_path / "old" / "strait", tmp_path / "old" / "known.json"
    write_baseline(scengen.validate(folder), baseline)
    game = folder / XML
    game.write_text(game.read_text().replace("<map>", "\n\n<map>"))
    assert scengen.validate(folder, baseline=baseline).passes(strict=True)
    game.write_text(game.read_text().replace(*link("Vale", "Vale")[1:]))
    assert not scengen.validate(folder, baseline=baseline).passes(strict=True)


def test_published_maps_with_known_faults(shared):
    def messages(name):
        return " ".join(f.message for f in scengen.validate(shared / "real-maps" / f"{name}.zip").findings)

    assert "does not end the game" in messages("world_war_ii_pacific")
    assert 'no step "germanTech"' in messages("total_world_war")
    assert "does not end the game" not in messages("world_war_ii_classic")
