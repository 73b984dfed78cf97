"""Rules and names that meet in one TripleA game, and must not spoil each other."""

import pytest

from scengen.api.boards import game_layout
from scengen.api.check import checked_game
from scengen.ruleset.clauses import Level
from scengen.triplea.document import RELATIONSHIP, TRIGGER
from scengen.triplea.lower import lower_game
from scengen.triplea.lower.pieces import MINOR
from scengen.triplea.lower.texts import headlines
from tests.games import PLAIN, variant

MINORS = "minors: {controller: Germany, nations: {Denmark: Denmark}}"
AIR_BASES = "air_bases: {sizes: {small: {cost: 5, capacity: 2}}}"


def lowered(additions):
    game, _ = checked_game(PLAIN, [variant(f"add: {{standard_units: true, {additions}}}")])
    return lower_game(game.ruleset, game_layout(game))


def test_a_nations_own_aircraft_keep_the_rules_of_air_bases():
    own = "national: {Germany: {attack: 5, defence: 2}}"
    pieces = lowered(
        f"rules: {{{AIR_BASES}}}, units: {{bomber: {{{own}}}, fighter: {{{own}}}}}"
    ).target.pieces
    bomber, fighter = (pieces.options(pieces.type_of(unit, "Germany")) for unit in ("bomber", "fighter"))
    assert (bomber.number("attack"), bomber.number("defense"), fighter.number("airAttack")) == (5, 0, 5)


def test_a_unit_keeps_its_own_sites_when_a_minor_factory_changes_hands():
    target = lowered(f"rules: {{{MINORS}}}, units: {{tank: {{built_in: [Berlin, Denmark]}}}}").target
    changes = [each for each in target.document.attachments(TRIGGER) if each.get("unitType") == "tank"]
    barred = [each.get("unitProperty").split(":") for each in changes]
    assert [("Moscow" in each, "Denmark" in each) for each in barred] == [(True, False), (True, True)]


def test_a_minor_nations_further_guns_are_its_own():
    flak = "flak: {domain: land, cost: 5, anti_air: 1}"
    target = lowered(f"rules: {{{MINORS}, anti_air: {{cumulative: true}}}}, units: {{{flak}}}").target
    gun = target.pieces.by_name["minor_flak_2"]
    assert (gun.role, gun.colour) == (MINOR, target.pieces.by_name["minor_flak"].colour)
    assert target.barred(gun.name) == target.barred("minor_flak")


def test_a_new_price_list_is_not_called_exact_beside_a_ban_on_buying():
    def level(banned):
        game = lowered(
            f"standing: {{ban: {{while: {{until: round 1}}, apply: {{forbid: buy, units: tank, for: {banned}}}}}}}, "
            "events: {cheap: {do: {price_list: {infantry: 1}, for: Germany}}}"
        )
        clause = game.target.game.events["cheap"].clause
        return next(each.level for each in game.fidelity if each.clause == clause)

    assert (level("Germany"), level("Russia")) == (Level.APPROXIMATED, Level.ENFORCED)


def test_sides_whose_names_are_spelt_alike_in_latin_letters_are_not_allies():
    root = lowered("powers: {North: {side: 魏}, South: {side: 卫}}").target.document.root
    sides = {each.get("player"): each.get("alliance") for each in root.iter("alliance")}
    assert sides["North"] != sides["South"] and sides["Russia"] == sides["Britain"]


def test_no_two_players_pictures_differ_only_in_letter_case():
    target = lowered("powers: {events: {side: Axis}, neutral: {side: Axis}}").target
    players = [*target.document.names("playerList/player"), "Neutral"]
    assert len({player.lower() for player in players}) == len(players) == 7


def test_a_games_own_truce_is_not_the_one_that_forbids_attacks():
    document = lowered(
        "rules: {relations: {kinds: {Truce: {is: peace, enter: true}}}}, "
        "standing: {pact: {while: {until: round 1}, apply: {forbid: attack, for: Germany, against: Russia}}}"
    ).target.document
    change = next(filter(None, (each.get("relationshipChange") for each in document.attachments(TRIGGER))))
    assert not document.attachment(RELATIONSHIP, change.split(":")[-1]).flag("canMoveLandUnitsOverOwnedLand")


def test_a_deck_is_drawn_in_silent_steps_and_its_cards_are_reported_by_their_whole_titles():
    titles = [f'St. Malo "{letter}"' for letter in "ABCDE"]
    cards = ", ".join(
        f"c{n}: {{title: '{title}', do: {{money: 1, for: Russia}}}}" for n, title in enumerate(titles)
    )
    target = lowered(f"decks: {{war cards: {{cards: {{{cards}}}}}}}").target
    draws = [name for name in target.document.names("gamePlay/sequence/step") if "war_cards" in name]
    assert [name.endswith("TechActivation") for name in draws] == [True, True]
    assert set(headlines(target.texts.notifications.values())) == {*titles, "Axis wins", "Allies win"}


HANDING = "Britain: {hands_over: {in: Moscow, to: Russia}}"


@pytest.mark.parametrize(
    ("exact", "inexact", "note"),
    [
        (
            f"powers: {{{HANDING}}}",
            f"powers: {{{HANDING}}}, rules: {{economy: {{collected: turn-start}}}}",
            "when the power collects",
        ),
        (
            f"powers: {{{HANDING}, Canada: {{side: Allies, hands_over: {{in: Moscow, to: Russia}}}}}}",
            f"powers: {{{HANDING}, Canada: {{side: Allies, hands_over: {{in: Karelia, to: Russia}}}}}}",
            "that any other power lists",
        ),
        (
            "units: {cart: {domain: land, cost: 2, when_taken: captured, never_attacks: true}}",
            "units: {cart: {domain: land, cost: 2, when_taken: captured}}",
            "take undefended land alone",
        ),
    ],
)
def test_the_engines_own_way_with_a_rule_is_told_only_where_it_shows(exact, inexact, note):
    told = [any(note in each.note for each in lowered(text).fidelity) for text in (exact, inexact)]
    assert told == [False, True]
