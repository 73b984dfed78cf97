"""Sources in which two features meet, and something could be lost without a word."""

import pytest

import scengen
from scengen.diagnostics import InputError
from scengen.game import load_game, read_game
from scengen.loader.nodes import located
from scengen.loader.overlay import Overlay
from scengen.ruleset.declarations import Phase
from tests.findings.cases import BASES

GAME = BASES["game"]["scenario.yaml"]
HEXES = """\
format: 1
title: Example
map: {hexes: {columns: 3, rows: 3, cities: {Mill: "0101"}}}
units: {foot: {attack: 1, defence: 1}}
powers: {Red: {side: West}, Blue: {side: East}}
"""


@pytest.fixture
def save(tmp_path):
    def file_with(text, name="game/scenario.yaml"):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text, encoding="utf-8")
        return tmp_path / name

    return file_with


def errors(path, *variants):
    """Those of reading alone."""
    with pytest.raises(InputError) as refusal:
        load_game(path, variants)
    return [each.code for each in refusal.value.findings]


def absorbing(text):
    return text.replace("Hill: {borders", "Hill: {absorbs: Ford, borders")


def test_absorbing_a_territory_leaves_its_namesakes_alone(save):
    text = absorbing(GAME).replace("Blue", "Ford").replace("Example", "Ford")
    game = load_game(save(text)).ruleset
    assert (game.title, game.owner("Port"), game.value("Hill")) == ("Ford", "Ford", 7)


def test_absorbing_adds_up_numbers_but_not_names_that_look_like_them(save):
    text = absorbing(GAME).replace("[Ford]", "Ford").replace("[Port]", "Port")
    game = load_game(save(text.replace("Ford", "2").replace("Port", "3"))).ruleset
    assert (set(game.graph.neighbours("Hill")), game.value("Hill")) == ({"3", "Bay"}, 7)
    assert game.units["foot"].defence == 2


@pytest.mark.parametrize("order", [1, -1])
def test_a_territory_absorbs_what_its_part_absorbs(order, save):
    land = ", ".join(["A: {absorbs: B}", "B: {absorbs: C, Borders: D}", "C: {borders: E}"][::order])
    text = (
        f"format: 1\ntitle: T\nmap: {{territories: {{{land}, D: , E: }}}}\npowers: {{Red: {{side: West}}}}\n"
    )
    game = load_game(save(text + "setup: {A: , B: {income: 1}, C: {income: 2}}"))
    whole = game.map.territories["A"]
    assert (whole.absorbs, sorted(whole.borders), game.ruleset.value("A")) == (("B", "C"), ["D", "E"], 3)


@pytest.mark.parametrize(
    "conditions",
    [
        "{a: $a}",
        "{a: {nott: a}}",
        "{c0: {from: round 2}, " + ", ".join(f"c{n + 1}: {{not: c{n}}}" for n in range(400)) + "}",
    ],
    ids=["through a role", "under a misspelt key", "a long chain"],
)
def test_conditions_without_an_end_are_refused(conditions, save):
    assert "condition-order" in errors(save(f"{GAME}conditions: {conditions}"))


def test_an_alias_keeps_a_null(save):
    text = GAME.replace("Ford: {income: 2}", "Ford: &free {owner: null}\n  Bay: *free\n  Deep: {<<: *free}")
    assert load_game(save(text)).ruleset.owner("Bay") is None


@pytest.mark.parametrize(
    "text",
    [
        HEXES + "setup: {Mill: {income: 1}, '0101': {income: 2}}",
        GAME.replace("cost: 3", "cost: 3, upkeep: {money: 1, IPC: 2}"),
    ],
    ids=["a city and its hex", "money and its name"],
)
def test_two_names_for_one_key_are_a_duplicate(text, save):
    assert errors(save(text)) == ["duplicate-key"]


@pytest.mark.parametrize("key", ["history", "differs"])
def test_prose_that_starts_with_a_dollar_is_no_role(key, save):
    text = GAME.replace("west-wins: {", f"west-wins: {{{key}: $millions were spent, ")
    assert getattr(load_game(save(text)).scenario.events["west-wins"], key) == "$millions were spent"


def test_a_variant_does_not_silently_replace_a_base_of_the_same_name(save):
    save(GAME)
    save("base: ../game\nchange: {powers: {Red: {money: 1}}}", "old/house.yaml")
    findings = []
    read_game(save("base: ../old/house.yaml", "new/house.yaml"), (), findings)
    assert [each.code for each in findings] == ["variant-clash"]


def test_two_overlays_on_an_import_cannot_both_add_one_ability():
    findings = []
    overlay = Overlay(located({"imported": {"map_name": "M"}, "units": {"gun": {"move": 1}}}), findings)
    for strength in (1, 2):
        overlay.apply(f"v{strength}", located({"add": {"units": {"gun": {"anti_air": strength}}}}), set())
    assert [each.code for each in findings] == ["variant-clash"]


@pytest.mark.parametrize("reference", ["../../land.yaml", "{base: ../../land.yaml}"])
def test_a_package_may_not_read_a_map_outside_itself(reference, save):
    save("format: 1\nterritories: {Hill: }", "land.yaml")
    save(f"format: 1\ntitle: T\nmap: {reference}\npowers: {{Red: {{side: W}}}}", "package/game/scenario.yaml")
    assert errors(save("format: 1\nbase: game", "package/scengen-package.yaml")) == ["outside-package"]


@pytest.mark.parametrize("name", ["x" * 300, "Europe: 1940"], ids=["too long for a path", "with a colon"])
def test_a_missing_base_is_named_whole(name, save):
    (finding,) = scengen.validate(save(f'base: "{name}"', "house.yaml")).findings
    assert (finding.code, name in finding.message) == ("missing-source", True)


def test_a_control_character_in_a_spreadsheet_is_refused(save):
    save("Unit,Domain,Text\nfoot,land,a\x01b\n", "game/units.csv")
    assert errors(save(HEXES.replace("{foot: {attack: 1, defence: 1}}", "units.csv"))) == ["bad-table"]


def test_each_file_of_a_scenario_may_state_the_format_in_any_case(save):
    save("Format: 1\ndescription: More", "game/more.yaml")
    assert load_game(save(GAME)).scenario.description == "More"


@pytest.mark.parametrize(
    ("text", "code"),
    [(HEXES, "impossible-rule"), (GAME + "referee: false\n", "unknown-name")],
    ids=["a grid", "a bare table"],
)
def test_research_in_a_game_without_purchases_is_no_traceback(text, code, save):
    found = scengen.validate(save(text + "rules: {research: {roll_cost: 5, advances: {radar: }}}")).findings
    assert {each.code for each in found if each.severity == "error"} == {code}


def test_economy_keeps_income_first_where_the_phases_put_it(save):
    phases = "phases: [income, purchase, combat move, battles, non-combat move, placement]\n"
    assert load_game(save(GAME + phases + "rules: {economy: {}}")).ruleset.phases[0] is Phase.INCOME


def test_round_0_is_the_first(save):
    text = HEXES + "order_of_battle: {Red: {First: {unit: foot, at: Mill, arrives: round 0}}}"
    assert "hex.reinforcements" in [each.id for each in load_game(save(text)).ruleset.clauses]


def test_a_neutral_worth_more_than_any_price_is_refused(save):
    text = GAME.replace("Ford: {income: 2}", "Ford: {income: 9999}").replace("owner: Blue, ", "")
    rules = "rules: {neutrals: {conquest: true, nations: {Rich: {land: [Ford, Port]}}}}"
    assert any("no price" in each.message for each in scengen.validate(save(text + rules)).findings)
