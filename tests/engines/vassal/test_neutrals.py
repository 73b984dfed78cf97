import pytest

from tests.engines.neutrals import GREEN_AT_PEACE, REPELLED
from tests.engines.vassal.table import is_legal, strengths, take
from tests.games import STRAIT

pytestmark = pytest.mark.engine
proves = pytest.mark.proves
LAND = ("Free Town", "Uplands", "Outpost")


@pytest.fixture
def table(sit):
    return sit(STRAIT, GREEN_AT_PEACE)


def owners(table):
    return [table.owner(territory) for territory in LAND]


@proves("country.status", "neutral.inactive", "neutral.garrison", "neutral.war-readiness")
def test_a_neutral_left_alone_keeps_its_garrison(table):
    assert "Green collects 4," in table.go_to("Red", round=2)
    assert owners(table) == ["nobody"] * 3
    assert table.units("Free Town") == {"Neutral artillery": 1, "Neutral infantry": 2}


@proves(
    "neutral.defence",
    "neutral.controller",
    "neutral.repelled",
    "neutral.possessions",
    "neutral.war-readiness",
)
@pytest.mark.parametrize("wins", [True, False])
def test_an_attack_on_a_possession_brings_the_country_to_the_enemy(table, wins):
    table.go_to("Red", "Combat move")
    table.move("Red infantry", "Marches", "Outpost")
    table.go_to("Red", "Battles")
    assert owners(table) == ["Blue", "Blue", "nobody"]
    assert strengths(table.order("Outpost", "Fight a round of battle"), "Neutral infantry") == [2]
    table.remove("Outpost", "Neutral infantry")
    table.remove("Outpost", "Neutral infantry" if wins else "Red infantry")
    assert "Green collects 6," in table.go_to("Red", round=2)
    assert table.units("Outpost") == {"Red infantry" if wins else "Blue infantry": 1}
    assert (table.units("Free Town"), table.income("Blue")) == ({"Blue artillery": 1, "Blue infantry": 2}, 16)


@proves("neutral.bribery", "neutral.infantry-only", "neutral.liberation")
def test_a_bribed_neutral_is_the_bribers_own_land(table):
    table.dice(2, 1)
    assert take(table, "Red", "Bribe Townland")
    assert not take(table, "Red", "Bribe Townland")
    assert (table.cash("Red"), owners(table)) == (17, ["nobody"] * 3)
    table.go_to("Blue")
    assert take(table, "Blue", "Bribe Townland")
    assert (owners(table), table.units("Free Town")) == (["Blue"] * 3, {"Blue infantry": 4})
    table.order("Free Town", "Build minor factory")
    table.order("Uplands", "Give to Red")
    table.go_to("Blue", round=2)
    assert not is_legal(table.order("Free Town", "Buy artillery"))
    assert is_legal(table.order("Free Town", "Buy infantry"))
    assert table.value("FirstOwner", "Uplands") == "Blue"


@proves("neutral.economic-conquest", "neutral.interference")
@pytest.mark.parametrize(
    ("answer", "face", "won"), [(1, 2, True), (2, 2, False), (2, 1, True), (1, 3, False)]
)
def test_a_neighbour_can_be_bought_unless_an_enemy_outbids(table, answer, face, won):
    assert take(table, "Red", "Invest in Townland")
    table.ask("expect", face, answer)
    table.go_to("Blue")
    assert (table.owner("Free Town") == "Red", table.cash("Blue")) == (won, 11 if answer == 2 else 15)
    table.go_to("Green")
    assert not take(table, "Green", "Invest in Townland")


@proves("neutral.decline", "neutral.who-may-attack")
@pytest.mark.parametrize(("answer", "outcome"), [(1, ("Blue", 2, True)), (2, ("nobody", 3, False))])
def test_a_repelled_attack_may_be_declined_and_only_some_may_attack(sit, answer, outcome):
    table = sit(STRAIT, REPELLED)
    table.go_to("Red", "Combat move")
    assert is_legal(table.move("Red infantry", "Marches", "Free Town"))
    table.go_to("Red", "Battles")
    table.remove("Free Town", "Neutral infantry")
    table.remove("Free Town", "Red infantry")
    table.ask("answer", answer)
    table.go_to("Blue", "Combat move")
    state = table.owner("Free Town"), len(table.pieces("Free Town"))
    assert (*state, is_legal(table.move("Blue infantry", "Ford", "Free Town"))) == outcome


@proves("neutral.swedish-ore", "country.commands", "country.underground")
def test_on_the_real_board_an_enemy_in_oslo_costs_six_and_the_posts_are_seats(sit):
    table = sit(
        "advanced-europe-1941", "armed-neutrals", "wonder-weapons", "three-sides", "five-players", "sea-mines"
    )
    assert {"Fleet commander", "Underground"} <= set(table.ask("sides"))
    assert "Germany collects 81," in table.go_to("Soviet Union")
    table.put("Oslo", "United Kingdom", "infantry")
    assert "Germany collects 75," in table.go_to("Soviet Union", round=2)
