"""Edits of the game that `scengen new` makes: what the engine refuses, and faults that map makers have mended."""

import functools
import re
import shutil
import tempfile
from pathlib import Path

import pytest
from click.testing import CliRunner

import scengen
from scengen.api.validate import fix, write_baseline
from scengen.cli import main
from tests.games import built
from tests.triplea.test_checks import attached

GAME = "game"


@functools.cache
def base():
    scratch = tempfile.TemporaryDirectory()
    folder = Path(scratch.name) / "base"
    assert CliRunner().invoke(main, ["new", str(folder)]).exit_code == 0
    return built("triplea", folder), scratch


class Map:
    def __init__(self, parent):
        self.folder = Path(shutil.copytree(base()[0], parent / base()[0].name))
        (self.game,) = self.folder.glob("map/games/*.xml")

    def path(self, name):
        return self.game if name.endswith(".xml") or name == GAME else self.folder / "map" / name

    def sub(self, name, pattern, new):
        text, count = re.subn(
            pattern, new, self.path(name).read_text(encoding="utf-8"), count=1, flags=re.DOTALL
        )
        assert count, pattern
        self.path(name).write_text(text, encoding="utf-8")

    def before(self, mark, text):
        self.sub(GAME, mark, text + mark)

    def attach(self, *arguments, **options):
        self.sub(*attached(*arguments, **options))

    def trigger(self, name="triggerAttachment_x", **options):
        self.attach("Rules", f"conditionAttachment_{name}", "North", switch="true")
        self.attach("Trigger", name, "North", conditions=f"conditionAttachment_{name}", **options)

    def unit_option(self, unit, name, value):
        head = rf'(<attachment name="unitAttachment" attachTo="{unit}"[^>]*>)'
        self.sub(GAME, head, rf'\1<option name="{name}" value="{value}"/>')

    def new_unit(self, name):
        self.before("</unitList>", f'<unit name="{name}"/>')
        self.attach("Unit", "unitAttachment", name, "unitType", movement=1)

    def territories(self, shapes):
        self.before("<connection ", "".join(f'<territory name="{name}"/>' for name in shapes))
        for name, ring in shapes.items():
            points = " ".join(f"({x},{y})" for x, y in ring)
            for file, text in (
                ("polygons.txt", f"< {points} >"),
                *((f, "({},{})".format(*ring[0])) for f in ("centers.txt", "place.txt")),
            ):
                with self.path(file).open("a", encoding="utf-8") as lines:
                    print(f"\n{name} {text}", file=lines)

    def serious(self):
        return {f"{each.severity} {each.code}" for each in self.findings() if each.severity != "note"}

    def findings(self):
        return scengen.validate(self.folder).findings

    def files(self):
        return {
            path.relative_to(self.folder).as_posix(): path.read_bytes()
            for path in self.folder.rglob("*")
            if path.is_file()
        }


@pytest.fixture
def made(tmp_path):
    return Map(tmp_path)


def support(made, side):
    made.attach("UnitSupport", "supportAttachment_x", "tank", "unitType", unitType="infantry", side=side)


def sell_without_picture(made):
    made.new_unit("ogre")
    cost = '<cost resource="PUs" quantity="1"/><result resourceOrUnit="ogre" quantity="1"/>'
    made.before("<productionFrontier ", f'<productionRule name="buyOgre">{cost}</productionRule>')
    shop = re.search(r'player="North" frontier="([^"]*)"', made.game.read_text(encoding="utf-8"))[1]
    made.trigger(productionRule=f"{shop}:buyOgre")


def change_bare_territory(made):
    made.territories({"Bare": [(1, 1), (9, 1), (9, 9)]})
    made.trigger(territories="Bare", territoryProperty="3:production")


def join_at_a_corner(made):
    squares = {"P": (-300, -300), "Q": (-200, -205)}
    made.territories(
        {n: [(x, y), (x + 100, y), (x + 100, y + 100), (x, y + 100)] for n, (x, y) in squares.items()}
    )
    made.before("</map>", '<connection t1="P" t2="Q"/>')


def repair_rule(made, unit):
    parts = f'<cost resource="PUs" quantity="1"/><result resourceOrUnit="{unit}" quantity="1"/>'
    made.before("</production>", f'<repairRule name="mendIt">{parts}</repairRule>')


def bomb_without_repairs(made):
    made.before(
        "</propertyList>",
        '<property name="Damage From Bombing Done To Units Instead Of Territories" value="true"/>',
    )
    made.unit_option("bomber", "isStrategicBomber", "true")
    made.game.write_text(
        re.sub(
            r"<(repairRule|repairFrontier) .*?</\1>|<playerRepair [^>]*>",
            "",
            made.game.read_text(),
            flags=re.DOTALL,
        )
    )


def capital_of(made, power):
    return re.search(
        rf'attachTo="([^"]*)"[^>]*>(?:\s*<option[^>]*>)*\s*<option name="capital" value="{power}"',
        made.game.read_text(),
    )[1]


EDITS = {
    "half a cost": ("error bad-attribute", lambda m: m.sub(GAME, r'(<cost [^>]*quantity=")\d+', r"\g<1>2.5")),
    "water=yes": ("error bad-attribute", lambda m: m.sub(GAME, 'water="true"', 'water="yes"')),
    "no cost": ("error missing-element", lambda m: m.sub(GAME, "<cost [^>]*>", "")),
    "no unitAttachment": (
        "error missing-attachment",
        lambda m: m.before("</unitList>", '<unit name="ogre"/>'),
    ),
    "aircraft as cargo": (
        "error conflicting-options",
        lambda m: m.unit_option("fighter", "transportCost", 1),
    ),
    "offense": ("error bad-option-value", lambda m: support(m, "offense")),
    "chance of 50": (
        "error bad-option-value",
        lambda m: m.trigger(chance=50, resource="PUs", resourceCount=1),
    ),
    "repairsUnits": ("error undeclared-name", lambda m: m.unit_option("tank", "repairsUnits", "1:tnak")),
    "relationship": (
        "error undeclared-name",
        lambda m: m.attach("Rules", "objectiveAttachment_x", "North", relationship="North:South:Wra"),
    ),
    "repair rule": ("error undeclared-name", lambda m: repair_rule(m, "factroy")),
    "no width": ("error bad-map-setting", lambda m: m.sub("map.properties", r"map.width=\d+", "")),
    "colour with #": (
        "error bad-map-setting",
        lambda m: m.sub("map.properties", r"color.North=\w+", "color.North=#336699"),
    ),
    "no capital": (
        "error player-without-capital",
        lambda m: m.sub(GAME, '<option name="capital" value="South"/>', ""),
    ),
    "smallmap": ("error missing-map-file", lambda m: m.path("smallMap.jpeg").rename(m.path("smallmap.jpeg"))),
    "no small map": ("error missing-map-file", lambda m: m.path("smallMap.jpeg").unlink()),
    "sold by a trigger": ("error missing-unit-image", sell_without_picture),
    "placed by a trigger": (
        "error missing-unit-image",
        lambda m: (m.new_unit("ogre"), m.trigger(placement=f"1:{capital_of(m, 'North')}:ogre")),
    ),
    "rules under another name": (
        "warning misnamed-attachment",
        lambda m: m.attach("Rules", "rulesAttachmentNorth", "North", placementAnyTerritory="true"),
    ),
    "a picture in the notes": (
        "warning missing-map-file",
        lambda m: m.sub("notifications.properties", "$", '\nx=<img src="gone.png"/>'),
    ),
    "no repair rules": ("warning repair-without-effect", bomb_without_repairs),
    "two hits": ("warning missing-unit-image", lambda m: m.unit_option("tank", "isTwoHit", "true")),
    "bare territory": ("error missing-attachment", change_bare_territory),
    "corner": ("warning connection-without-border", join_at_a_corner),
}


def test_the_unedited_map_and_the_near_misses_are_sound(made):
    made.new_unit("ogre")
    support(made, "offence")
    repair_rule(made, "tank")
    made.trigger(chance="3:6", resource="PUs", resourceCount=1)
    assert made.serious() == set()


@pytest.mark.parametrize("name", EDITS)
def test_an_edit_is_reported(made, name):
    expected, edit = EDITS[name]
    edit(made)
    assert expected in made.serious()


def test_a_trigger_that_can_never_fire_needs_no_picture(made):
    made.new_unit("ogre")
    made.attach("Rules", "conditionAttachment_off", "North", switch="false")
    made.attach(
        "Trigger", "triggerAttachment_x", "North", conditions="conditionAttachment_off", purchase="1:ogre"
    )
    assert made.serious() == set()
    made.trigger(
        "triggerAttachment_y",
        playerAttachmentName="conditionAttachment_off:RulesAttachment",
        playerProperty="true:switch",
    )
    assert made.serious() == {"error missing-unit-image"}


def test_a_unit_that_can_be_captured_needs_its_captors_picture(made):
    made.new_unit("well")
    made.unit_option("well", "isInfrastructure", "true")
    made.before(
        "</unitInitialize>",
        f'<unitPlacement unitType="well" territory="{capital_of(made, "South")}" quantity="1" owner="South"/>',
    )
    shutil.copy(made.path("units/South/tank.png"), made.path("units/South/well.png"))
    assert [each.subjects for each in made.findings() if each.code == "missing-unit-image"] == [
        ("well", "North")
    ]
    shutil.copy(made.path("units/South/tank.png"), made.path("units/North/well.png"))
    assert "missing-unit-image" not in [each.code for each in made.findings()]


def test_a_game_that_map_yml_omits_is_named_and_checked(made):
    made.game.with_name("second.xml").write_text(
        made.game.read_text().replace('water="true"', 'water="yes"', 1)
    )
    assert made.serious() == {"warning unlisted-game", "error bad-attribute"}


def test_a_technology_from_the_start_needs_only_its_own_picture(made):
    made.sub(
        GAME,
        r'(name="techAttachment" attachTo="North".*?)</attachment>',
        r'\1<option name="longRangeAir" value="true"/></attachment>',
    )
    aircraft = [made.path(f"units/North/{unit}.png") for unit in ("fighter", "bomber")]
    assert "error missing-unit-image" in made.serious()
    for picture in filter(Path.exists, aircraft):
        picture.rename(picture.with_stem(f"{picture.stem}_lr"))
    assert made.serious() == set()


def test_a_trigger_that_only_another_fires_may_wait_for_no_step(made):
    made.trigger(when="before:Never", resource="PUs", resourceCount=1)
    assert made.serious() == {"warning unknown-step"}
    assert not any("delete" in each.help for each in made.findings())
    made.trigger("triggerAttachment_y", activateTrigger="triggerAttachment_x:1:false:false:false:false")
    assert "unknown-step" not in [each.code for each in made.findings()]


@pytest.mark.parametrize(
    ("name", "is_text"), [("No", True), ("1939_45", True), ("1939", False), ("true", False)]
)
def test_map_yml_is_yaml_1_2(made, name, is_text):
    made.sub("../map.yml", r"map_name:[^\n]*", f"map_name: {name}")
    assert ("error bad-map-yml" not in made.serious()) == is_text


def test_a_pile_of_tiny_territories_is_one_finding(made):
    before = len(made.findings())
    made.territories({f"Box {number}": [(5, 5), (6, 5), (6, 6)] for number in range(800)})
    assert len(made.findings()) == before + 1
    assert made.serious() == set()


def test_a_map_that_is_all_water_imports(made, tmp_path):
    text = re.sub(
        r'<territory name="([^"]*)"[^>]*>', r'<territory name="\1" water="true"/>', made.game.read_text()
    )
    made.game.write_text(text)
    result = CliRunner().invoke(
        main, ["import", str(made.folder), "--out", str(tmp_path / "out")], catch_exceptions=False
    )
    assert result.exit_code == 0, result.output
    assert CliRunner().invoke(main, ["rules", str(tmp_path / "out")], catch_exceptions=False).exit_code == 0


def test_many_findings_of_a_kind_are_one_but_a_baseline_still_tells_a_new_one(made, tmp_path):
    def idle(number):
        made.attach("Rules", f"bonus{number}", "North", objectiveValue=1)

    for number in range(9):
        idle(number)
    assert [len(each.subjects) for each in made.findings() if each.code == "misnamed-attachment"] == [9]
    write_baseline(scengen.validate(made.folder), tmp_path / "known.json")
    idle(9)
    assert [
        each.subjects for each in scengen.validate(made.folder, baseline=tmp_path / "known.json").findings
    ] == [("bonus9",)]


def spoil(made):
    """Each of these has one right answer."""
    made.sub(GAME, 'unitType="infantry"', 'unitType="Infantry"')
    made.sub(GAME, r"( *<connection [^>]*>\r?\n)", r"\1\1")
    made.sub(GAME, '"movement"', '"Movement"')
    made.sub(GAME, r"<attachmentList>(.*)</attachmentList>", r"<attatchmentList>\1</attatchmentList>")
    made.sub("map.properties", "color.North=", "color.North=#")
    made.path("smallMap.jpeg").rename(made.path("smallmap.jpeg"))
    made.path("units/South").rename(made.path("units/south"))
    made.path("flags/North.png").rename(made.path("flags/north.png"))


@pytest.mark.parametrize("ending", [b"\n", b"\r\n"])
def test_fix_restores_the_very_bytes_and_a_second_run_changes_nothing(made, ending):
    def save_as_some_editor_would():
        made.game.write_bytes(made.game.read_bytes().replace(b"\r\n", b"\n").replace(b"\n", ending))

    made.before("<map>", "<!-- Größe: Infantry -->\t")
    save_as_some_editor_would()
    sound = made.files()
    spoil(made)
    save_as_some_editor_would()
    spoilt = made.files()
    shown = CliRunner().invoke(main, ["validate", str(made.folder), "--diff"])
    assert (shown.exit_code, made.files()) == (1, spoilt)
    assert "-color.North=#" in shown.output and "rename to" in shown.output
    assert CliRunner().invoke(main, ["validate", str(made.folder), "--fix"]).exit_code == 0
    assert made.files() == sound
    assert (fix(made.folder), made.files()) == ([], sound)


def test_an_interrupted_fix_leaves_whole_files_and_can_be_repeated(made, monkeypatch):
    sound = made.files()
    spoil(made)
    spoilt, replace, calls = made.files(), Path.replace, []

    def stop_at_the_second(source, target):
        calls.append(target)
        if len(calls) == 2:
            raise KeyboardInterrupt
        return replace(source, target)

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(Path, "replace", stop_at_the_second)
        fix(made.folder)
    assert made.files().keys() == spoilt.keys()
    assert all(content in (spoilt[name], sound.get(name)) for name, content in made.files().items())
    fix(made.folder)
    assert made.files() == sound


def test_fix_leaves_a_picture_that_another_game_needs_under_its_name(made):
    made.game.with_name("second.xml").write_text(re.sub(r"\btank\b", "Tank", made.game.read_text()))
    before = made.files()
    assert (fix(made.folder), made.files()) == ([], before)


def test_fix_refuses_a_zip(made, tmp_path):
    spoil(made)
    archive = shutil.make_archive(tmp_path / "packed", "zip", made.folder.parent, made.folder.name)
    result = CliRunner().invoke(main, ["validate", archive, "--fix"])
    assert result.exit_code == 2 and "unpack it" in result.output
