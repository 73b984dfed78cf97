import pytest

from tests.engines.triplea.moves import attack, buy_and_wait

pytestmark = pytest.mark.engine
proves = pytest.mark.proves


@proves("minors.german-control")
def test_minor_units_attack_with_their_controller_and_nobody_else(game):
    game.put("Marches", "Red", minor_infantry=1)
    attack(game, ["Marches", "Ford"], infantry=1, minor_infantry=1)
    assert game.strengths("Red")[0] == [1, 1]
    assert game.units("Vale", "Red") == {"minor_infantry": 2}
    assert not any(name.startswith("minor_i") for name in game.offers("Blue"))


@proves("minors.artillery-pairing")
@pytest.mark.parametrize(
    ("foot", "guns", "dice"),
    [
        ("infantry", "artillery", [2, 2]),
        ("minor_infantry", "minor_artillery", [2, 2]),
        ("minor_infantry", "artillery", [1, 2]),
        ("infantry", "minor_artillery", [1, 2]),
    ],
)
def test_artillery_pairs_only_with_its_own_nation(game, foot, guns, dice):
    game.put("Marches", "Red", minor_infantry=1, minor_artillery=1)
    attack(game, ["Marches", "Ford"], **{foot: 1, guns: 1})
    assert game.strengths("Red")[0] == dice


@proves("minors.no-technology")
def test_minor_units_gain_nothing_from_research(game):
    game.grant("Red", "Rifles")
    game.grant("Red", "Industry")
    game.put("Vale", "Red", minor_factory=1)
    game.put("Marches", "Red", minor_infantry=1)
    attack(game, ["Marches", "Ford"], infantry=1, minor_infantry=1)
    assert game.strengths("Red")[0] == [1, 3]
    assert (game.offers("Red")["infantry"], game.offers("Red")["minor_infantry"]) == (2, 3)


@proves("minors.factory-owner")
def test_a_factory_on_minor_land_makes_minor_units_only(game):
    game.during("redPurchase")
    assert "minor_infantry" not in game.offers("Red")
    game.after("redPlace")
    game.put("Vale", "Red", minor_factory=1)
    buy_and_wait(game, infantry=1, minor_infantry=1)
    assert not game.place("Vale", infantry=1)
    assert not game.place("Redcastle", minor_infantry=1)
    assert game.place("Vale", minor_infantry=1)


def blue_income(game):
    game.before("blueEndTurn")
    before = game.cash("Blue")
    game.after("blueEndTurn")
    return game.cash("Blue") - before


@proves("convoy.zones", "convoy.capture")
@pytest.mark.parametrize(("ship", "income"), [("destroyer", 9), ("transport", 12)])
def test_a_warship_takes_a_zone_from_its_owner_and_gains_nothing(game, ship, income):
    game.during("redCombatMove")
    game.move(["North Sound", "West Sound", "Open Sea"], {ship: 1})
    game.after("redEndTurn")
    assert game.cash("Red") == 20 + 12
    assert blue_income(game) == income


@proves("convoy.capture")
@pytest.mark.parametrize(("ship", "holder"), [("destroyer", "Red"), ("transport", "Blue")])
def test_a_warship_takes_a_zone_in_the_non_combat_move_too(game, ship, holder):
    game.during("redNonCombatMove")
    assert game.move(["North Sound", "West Sound", "Open Sea"], {ship: 1})
    game.after("redNonCombatMove")
    assert game.owner("Open Sea") == holder


@proves("convoy.pass-through")
@pytest.mark.parametrize(("ship", "holder"), [("destroyer", "Red"), ("transport", "Blue")])
def test_a_zone_stays_taken_when_the_ship_sails_on(game, ship, holder):
    game.give("Dunes", "Red")
    game.clear("South Sound")
    game.put("West Sound", "Red", {ship: 1})
    attack(game, ["West Sound", "Open Sea", "South Sound"], **{ship: 1})
    game.after("redEndTurn")
    assert (game.owner("Open Sea"), game.units("Open Sea")) == (holder, {})


@proves("convoy.defended")
@pytest.mark.parametrize(("submerges", "holder"), [(True, "Blue"), (False, "Red")])
def test_a_submerged_submarine_still_defends_a_zone(game, submerges, holder):
    game.put("Open Sea", "Blue", submarine=1)
    game.put("West Sound", "Red", battleship=1)
    game.answer(submerge="Blue" if submerges else False, stay=True)
    attack(game, ["West Sound", "Open Sea"], then=None if submerges else 1, battleship=1)
    assert ("submarine" in game.units("Open Sea")) is submerges, game.history()
    game.after("redEndTurn")
    assert game.owner("Open Sea") == holder


@proves("convoy.liberation")
@pytest.mark.parametrize(("ship", "holder"), [("destroyer", "Blue"), ("transport", "Red")])
def test_any_ally_frees_a_zone_for_its_owner(game, ship, holder):
    game.give("Open Sea", "Red")
    game.put("West Sound", "Green", {ship: 1})
    game.during("greenCombatMove")
    game.move(["West Sound", "Open Sea"], {ship: 1})
    game.after("greenEndTurn")
    assert game.owner("Open Sea") == holder


@proves("convoy.submerged")
@pytest.mark.parametrize(("hunter", "holder"), [("battleship", "Red"), ("destroyer", "Blue")])
def test_a_raider_that_submerges_keeps_the_zone_unless_it_is_detected(game, hunter, holder):
    game.give("Open Sea", "Red")
    game.put("Open Sea", "Red", submarine=1)
    game.put("West Sound", "Blue", {hunter: 1})
    game.answer(submerge="Red", stay=True)
    attack(
        game,
        ["West Sound", "Open Sea"],
        "blue",
        dice=(6, 6),
        then=1 if hunter == "destroyer" else None,
        **{hunter: 1},
    )
    assert ("submarine" in game.units("Open Sea")) is (holder == "Red")
    game.put("Open Sea", "Blue", {hunter: 1})
    game.after("blueEndTurn")
    assert game.owner("Open Sea") == holder


def test_open_sea_belongs_to_nobody_after_a_battle(game):
    game.put("East Sound", "Blue", transport=1)
    attack(game, ["North Sound", "East Sound"], then=1, destroyer=1)
    assert game.units("East Sound") == {"destroyer": 1}
    assert game.owner("East Sound") is None
