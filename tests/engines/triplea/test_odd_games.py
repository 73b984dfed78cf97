"""Games that leave out what most have, or go further than most do."""

import pytest

from tests.engines.triplea.moves import attack
from tests.games import PLAIN, built, variant
from tests.rules.test_agreeing import MOBILE_GUN, TIGER

pytestmark = pytest.mark.engine
NO_SHIPS = """
add: {rules: {mines: {}}}
remove: [setup.Baltic, setup.North Sea, units.transport, units.submarine, units.destroyer, units.cruiser,
         units.carrier, units.battleship]
"""


@pytest.mark.parametrize(
    "change",
    [
        "remove: [powers.Britain.capital]",
        "add: {rules: {factories: {sizes: {large: {cost: 20, least_value: 3, sites: [Poland]}}}}}",
        NO_SHIPS,
        "add: {rules: {victory: {individual: true}}, version: the second draft}",
        f"add: {{powers: {{Holy Non: {{side: Axis}}, Last Bid: {{side: Axis}}, {'Long ' * 30}: {{side: Axis}}}}}}",
    ],
    ids=[
        "no capital",
        "no site",
        "mines and no ships",
        "individual victory",
        "names like the engine's steps",
    ],
)
def test_the_ai_plays_it(play, change):
    game = play(PLAIN, variant(change), ai="fast")
    game.play_rounds(1)
    assert any(" buy " in entry.text for entry in game.history())


def test_a_season_still_comes_after_the_last_dated_round(play):
    game = play(
        PLAIN,
        variant(
            "add: {events: {late: {if: {season: Summer, from: round 121}, do: [{money: 900, for: Russia}]}}}"
        ),
    )
    game.before("germanyPurchase")
    game.set_round(119)
    gifts = []
    for number in (120, 121, 122):
        game.set_cash("Russia", 0)
        game.before("germanyPurchase", number)
        gifts.append(game.cash("Russia") >= 900)
    assert gifts == [False, False, True]


@pytest.mark.parametrize(("left_out", "is_paid"), [("Germany", False), ("Russia", True)])
def test_a_choice_of_no_powers_has_no_allies_either(play, left_out, is_paid):
    holders = f"{{who: {{named: Germany, all_but: {left_out}}}, in: Poland, or_allies: true}}"
    game = play(
        PLAIN,
        variant(
            f"add: {{events: {{gift: {{if: {{controls: {holders}}}, do: [{{money: 900, for: Russia}}]}}}}}}"
        ),
    )
    game.before("germanyPurchase", 2)
    assert (game.cash("Russia") >= 900) == is_paid


@pytest.mark.parametrize("has_capital", [False, True])
def test_a_power_with_rules_of_its_own_needs_no_capital_but_must_hold_one_that_it_has(play, has_capital):
    limit = "add: {standard_units: true, units: {tank: {stack_limit: 9}}}\n"
    game = play(PLAIN, variant(limit + ("" if has_capital else "remove: [powers.Britain.capital]")))
    game.clear("London")
    game.give("London", "Germany")
    game.give("Turkey", "Britain")
    game.before("germanyPurchase", 2)
    assert (game.cash("Britain") > 30) != has_capital


def test_only_the_named_power_buys_a_national_unit_and_pays_its_own_price(play):
    game = play(PLAIN, variant(TIGER))
    offers = [game.offers(power) for power in ("Germany", "Russia")]
    assert [(each.get("tiger"), each["submarine"]) for each in offers] == [(7, 4), (None, 6)]


def test_a_gun_rolls_no_defence(play):
    game = play(PLAIN, variant(MOBILE_GUN))
    game.put("Ukraine", "Russia", flak=1)
    attack(game, ["Poland", "Ukraine"], "germany", infantry=1)
    assert game.strengths("Russia") == [[2, 2, 2, 3]]


@pytest.mark.parametrize(("count", "dice"), [(1, [2]), (2, [3, 3])])
def test_a_unit_supports_another_of_its_kind_but_not_itself(play, count, dice):
    game = play(PLAIN, variant("add: {standard_units: true, units: {submarine: {supports: submarine}}}"))
    attack(game, ["Baltic", "North Sea"], "germany", submarine=count)
    assert game.strengths("Germany")[0] == dice


@pytest.mark.parametrize("change", ["transport: {defence: 1}", "militia: {domain: air}"])
def test_an_imported_unit_can_change_its_nature(play, change, tmp_path):
    """In the published games whose transports cannot fight, one that can needs a further option."""
    (xml,) = (base := built("triplea", PLAIN, variant("add: {description: a base}"))).glob("map/games/*.xml")
    restricted = (
        '<property name="Transport Casualties Restricted" value="true" ><boolean/></property></propertyList>'
    )
    if restricted not in (text := xml.read_text(encoding="utf-8")):
        xml.write_text(text.replace("</propertyList>", restricted), encoding="utf-8")
    (tmp_path / "ours.yaml").write_text(f"format: 1\nbase: {base}\nchange: {{units: {{{change}}}}}")
    game = play(tmp_path / "ours.yaml", ai="fast")
    game.play_rounds(1)
    assert game.round == 2


def test_two_powers_hand_units_over_to_the_same_heir_in_the_same_place(play):
    handing = "hands_over: {in: Karelia, to: Russia, units: infantry}"
    game = play(
        PLAIN, variant(f"add: {{powers: {{Britain: {{{handing}}}, Canada: {{side: Allies, {handing}}}}}}}")
    )
    for space in ("Karelia", "Moscow"):
        game.put(space, "Britain", infantry=1)
    game.before("germanyPurchase", 2)
    owners = [{piece.owner for piece in game.pieces(space, "infantry")} for space in ("Karelia", "Moscow")]
    assert owners == [{"Russia"}, {"Russia", "Britain"}]


@pytest.mark.parametrize(("collected", "owner"), [("turn-start", "Russia"), ("turn-end", "Britain")])
def test_units_are_handed_over_when_their_power_collects(play, collected, owner):
    change = (
        "add: {powers: {Britain: {hands_over: {in: China, to: Russia}}}, rules: {economy: {collected: %s}}}"
    )
    game = play(PLAIN, variant(change % collected))
    game.put("China", "Britain", infantry=1)
    game.before("britainPurchase")
    assert [piece.owner for piece in game.pieces("China")] == [owner]


@pytest.mark.parametrize(("heir", "owner"), [("Russia", "Russia"), ("Britain", "Britain")])
def test_a_power_also_hands_over_where_another_does_to_the_same_heir(play, heir, owner):
    powers = "Britain: {hands_over: {in: Karelia, to: Russia}}, Canada: {side: Allies, hands_over: {in: China, to: %s}}"
    game = play(PLAIN, variant(f"add: {{powers: {{{powers % heir}}}}}"))
    game.put("China", "Britain", infantry=1)
    game.before("germanyPurchase", 2)
    assert [piece.owner for piece in game.pieces("China")] == [owner]


def test_aircraft_that_start_out_of_bounds_may_stay_there(play):
    game = play(PLAIN, variant("add: {powers: {Germany: {keeps_out_of: {in: Berlin}}}}"))
    game.before("russiaPurchase")
    assert len(game.pieces("Berlin", "fighter")) == 1


@pytest.mark.parametrize(("never_attacks", "owner"), [("false", "Germany"), ("true", "Russia")])
def test_a_unit_that_does_not_fight_takes_undefended_land_alone(play, never_attacks, owner):
    cart = f"cart: {{domain: land, cost: 2, when_taken: captured, never_attacks: {never_attacks}}}"
    game = play(PLAIN, variant(f"add: {{standard_units: true, units: {{{cart}}}}}"))
    game.clear("Ukraine")
    game.put("Poland", "Germany", cart=1)
    game.during("germanyCombatMove")
    game.move(["Poland", "Ukraine"], {"cart": 1})
    game.before("russiaPurchase")
    assert game.owner("Ukraine") == owner
