"""What a reader looks for."""

import pytest
from lxml import etree

import scengen
from tests.games import built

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
