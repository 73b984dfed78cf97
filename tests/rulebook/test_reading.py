"""What a reader looks for."""

import pytest
from lxml import etree

import scengen
from scengen import art, rulebook
from scengen.api.check import checked_game
from scengen.board import load_layout
from scengen.rulebook.pictures import starting_pieces
from tests.games import PLAIN, built, variant

ROAD = ("road-to-war", "armed-neutrals")


@pytest.fixture(scope="module")
def page():
    return etree.HTML(built("rulebook", *ROAD).read_bytes())


def test_munich_is_found_and_is_linked_to_what_it_needs_and_leads_to(page):
    (entry, *_) = page.xpath("//article[contains(., 'Munich')]")
    assert entry.get("id") == "event.sudetenland"
    targets = [
        page.xpath("string(//*[@id=$id]/text())", id=link.get("href")[1:]).strip() for link in entry.iter("a")
    ]
    assert targets == ["Austria", "Rearmament", "Czech resolve", "Czechoslovakia"]


def test_every_link_leads_somewhere(page):
    assert {href[1:] for href in page.xpath("//a/@href")} <= set(page.xpath("//@id"))


def test_the_list_of_what_to_do_by_hand_in_vassal_is_complete(page):
    links = page.xpath("//h3[.='What you apply yourselves in VASSAL']/following-sibling::div[1]//a/@href")
    by_hand = [rule.id for rule in scengen.list_rules(ROAD[0], ROAD[1:]) if rule.vassal.level != "enforced"]
    assert sorted(href[1:] for href in links) == sorted(by_hand)
    assert "ordinary.blitz" in by_hand


def test_the_starting_position_shows_a_power_s_own_picture():
    game = checked_game(PLAIN, [variant("add: {units: {tank: {national: {Russia: {picture: elephant}}}}}")])[
        0
    ]
    pieces = starting_pieces(game.ruleset, load_layout(game), "Ukraine", {})
    (tank,) = (each for each in pieces if each.name == "tank")
    assert tank.drawing == art.unit_svg("elephant", game.ruleset.colour("Russia"), size=96)


def test_a_chart_is_kept_when_one_of_ours_has_its_title():
    game = checked_game(PLAIN, [variant("add: {charts: {Units: [[Beast], [Wombat]]}}")])[0]
    page = rulebook.engine_charts(game.ruleset)["Units"]
    assert "Wombat" in page and "Infantry" in page


def test_the_diagram_is_explained_only_where_it_is_shown(page):
    chain = variant("""
        add:
          events:
            thaw: {when: round-start, do: {money: 1, for: Russia}}
            flood: {when: round-start, if: {happened: thaw}, do: {money: 1, for: Russia}}
    """)
    notes = rulebook.engine_notes(checked_game(PLAIN, [chain])[0].ruleset, [], "vassal")
    assert "How events lead to each other" in notes and "An arrow" not in notes
    assert page.xpath("//p[starts-with(., 'An arrow')]/following-sibling::*[1][self::figure]")
