from collections import Counter

import pytest

from scengen.model import effects as verbs
from scengen.vassal.language.text import identifier
from scengen.vassal.lower.scripts.choices import CHOOSE_PLACE, CHOOSE_UNIT
from tests.engines import cards
from tests.engines.cards import WORLD, State, model
from tests.engines.vassal.table import is_legal, strengths
from tests.engines.world import eastern_front
from tests.games import variant

pytestmark = pytest.mark.engine
proves = pytest.mark.proves


def names(found):
    return {identifier(name): name for name in found}


def state(table):
    powers, units, advances = (
        names(model().powers),
        names(model().units),
        names(model().advances),
    )
    owners = {space: powers.get(table.owner(space)) for space in model().map.territories}
    pieces = Counter()
    for _, kind, zone, power, unit, tag in table.ask(
        "pieces", "", "Kind", "CurrentZone", "Power", "Type", "Tag"
    ):
        if kind == "unit":
            pieces[zone, powers.get(power), units[unit]] += 1
        elif tag == "factory":
            pieces[zone, owners[zone], "factory"] += 1
        elif kind == "marker":
            pieces[zone, powers[tag.removeprefix("mine_")], "minefield"] += 1
    return State(
        pieces,
        {power: table.cash(power) for power in model().powers},
        {power: [advances[key] for key in table.advances(power)] for power in model().powers},
        owners,
    )


def draw(table, name, *later_dice):
    table.dice(cards.position(name)[1] + 1, *later_dice)
    return table.press("Start game")


def deal(sit, name):
    return sit(WORLD, *cards.only(cards.position(name)[0]), start=False)


def make_choices(table, effect, before):
    if isinstance(effect, verbs.Remove):
        victims = list(cards.removable(effect, before).elements())
        victims = [each for each in victims if not effect.from_one_place or each[0] == victims[0][0]]
        wrong = table.piece("Australia", "British infantry")
        assert not is_legal(table.choose(wrong, CHOOSE_UNIT))
        for space, power, unit in victims[: effect.count]:
            table.choose(table.piece(space, f"{model().powers[power].adjective} {unit}"), CHOOSE_UNIT)
    elif CHOOSE_PLACE in table.ask("menu", table.flag("Moscow")):
        assert not is_legal(table.order("Switzerland", CHOOSE_PLACE))
        assert any(
            is_legal(table.order(space, CHOOSE_PLACE)) for space in cards.open_spaces(effect.places, before)
        )


@pytest.mark.parametrize(("name", "card"), cards.cards_with_visible_effects())
def test_a_card_does_what_it_says_and_nothing_else(sit, name, card):
    table, effect = deal(sit, name), card.effects[-1]
    if isinstance(effect, verbs.CopyAdvance):
        table.choose(table.panel("United States"), "Jets")
    if isinstance(effect, verbs.CopyAdvance | verbs.Choose):
        table.ask("answer", 3)
    before = state(table)
    before.cash["Soviet Union"] += 24
    assert cards.title_of(name) in draw(
        table, name, *([6, 1, 6, 1] if isinstance(effect, verbs.ResearchRolls) else [])
    )
    make_choices(
        table, [*effect.options.values()][-1][0] if isinstance(effect, verbs.Choose) else effect, before
    )
    cards.assert_played(card, before, state(table))


@proves("card.russian-storms", "card.russian-winter", "card.california-earthquake")
@pytest.mark.parametrize("name", ["russian-storms", "russian-winter", "california-earthquake"])
def test_cards_that_hold_for_one_round(sit, name):
    table, (start, end) = deal(sit, name), eastern_front()
    table.put(start, "Germany", "armour", 2)
    table.put(end, "Germany", "fighter")
    draw(table, name)

    def observe(round):
        table.go_to("Germany", "Combat move", round)
        attacks = is_legal(table.move("German armour", start, end))
        flies = strengths(table.order(end, "Fight a round of battle"), "German fighter") == [3]
        earns = "United States collects 36" in table.go_to("United States", round=round)
        return {"russian-winter": attacks, "russian-storms": flies, "california-earthquake": earns}

    assert [key for key, is_normal in observe(1).items() if not is_normal] == [name]
    table.dice(2)
    assert all(observe(2).values())


@proves("card.german-initiative")
def test_the_tracker_may_be_taken_out_of_order(sit):
    table = deal(sit, "german-initiative")
    assert "set the tracker to Germany before Soviet Union" in draw(table, "german-initiative")
    cash = table.cash("Germany"), table.cash("Soviet Union")
    table.go_to("Germany")
    for _ in range(4):
        table.ask("hotkey", "previousPhase")
    assert table.value("Actor") == "Soviet_Union"
    table.go_to("United Kingdom")
    assert (table.cash("Germany"), table.cash("Soviet Union")) == (cash[0] + 32, cash[1])


@proves("events.immediate")
def test_units_put_among_enemies_can_roll_at_once(sit):
    table = deal(sit, "brazil-coup")
    table.put("Brazil", "United States", "infantry")
    assert "German armour" not in table.units("Brazil")
    draw(table, "brazil-coup")
    assert strengths(
        table.choose(table.piece("Brazil", "German armour"), "Roll its attack"), "German armour"
    ) == [3]


def test_borrowed_units_leave_and_those_for_a_fallen_place_come_to_attack_it(sit):
    table = deal(sit, "soviet-counterattack")
    before = table.units("Moscow")
    draw(table, "soviet-counterattack")
    table.order("Moscow", CHOOSE_PLACE)
    assert table.units("Moscow") != before
    table.order("Mexico", "Give to Japan")
    troops = [table.units(space).get("American infantry", 0) for space in ("Eastern United States", "Mexico")]
    table.dice(cards.position("mexican-troops")[1])
    table.go_to("Soviet Union", round=2)
    assert table.units("Moscow") == before
    table.go_to("United States", "Combat move")
    assert table.units("Eastern United States")["American infantry"] == troops[0]
    assert table.units("Mexico")["American infantry"] == troops[1] + 2


@proves("events.draw")
def test_every_card_is_discarded_once_before_the_deck_is_shuffled(sit):
    deck = ", ".join(f"pay{n}: {{do: [{{money: {n}, for: Japan}}]}}" for n in (1, 10, 100)).join("{}")
    table = sit(WORLD, variant(f"add: {{decks: {{Ours: {{cards: {deck}}}}}}}"))

    def piles():
        return sorted(row[2] for row in table.ask("pieces", "", "Card", "DeckName") if row[1])

    assert piles() == ["Ours", "Ours", "Ours discards"]
    table.go_to("Soviet Union", round=3)
    assert piles() == ["Ours discards"] * 3
    assert table.cash("Japan") == model().powers["Japan"].money + 2 * 25 + 111
    assert "shuffled" in table.go_to("Soviet Union", round=4)
    assert piles() == ["Ours", "Ours", "Ours discards"]
