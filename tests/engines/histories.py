"""Histories of Road to War that both engines are taken down: each round's dice all show one face."""

import functools

import pytest

from scengen.game.loading import load_game
from tests.games import variant

ROAD = "road-to-war"
NO_WAR_IN_THE_EAST = variant("remove: [events.war-in-the-east]")
"""Low rolls would bring it, and it ends all that follows from the pact."""
ALWAYS = {
    "franco-soviet-treaty": 1,
    "spanish-civil-war": 3,
    "rhineland": 2,
    "diplomacy-phase": 1,
    "baltic-talks": 9,
}

# By the round in which each first happens. Round 1 is Summer 1935, and round 9 Summer 1939.
LOW_ROLLS = ALWAYS | {
    "rearmament": 3, "blitzkrieg": 4, "italian-volunteers": 4, "german-volunteers": 4, "nationalist-spain": 7,
    "austria": 7, "czech-resolve": 7, "czech-support-wavers": 8, "albania": 8, "sudetenland": 9,
    "bulgaria-joins-italy": 9, "czechoslovakia": 10, "pact": 10, "pact-extended": 11, "baku-reconnaissance": 12,
    "baku-bombed": 13, "soviet-cooperation": 14, "middle-east-pact": 15, "soviet-war-on-allies": 16,
}  # fmt: skip
HIGH_THEN_LOW = ALWAYS | {
    "total-war": 10, "rearmament": 10, "austria": 10, "czech-resolve": 10, "italian-volunteers": 10,
    "german-volunteers": 10, "turkey-cooperates": 10, "poland-cooperates": 11, "holland-cooperates": 11,
    "czech-support-wavers": 11, "turkey-joins-italy": 11,
}  # fmt: skip


def proving(history):
    clauses = [f"event.{name}" for name in history if name != "diplomacy-phase"]
    return pytest.mark.proves("diplomacy.phase", *clauses)


@functools.cache
def model():
    return load_game(ROAD).ruleset


def first_rounds(announced):
    """`announced` has the titles announced in each round. The ways into war are tested by themselves."""
    rounds = {}
    for number, titles in enumerate(announced, start=1):
        for name, event in model().events.items():
            if event.clause != "diplomacy.war" and event.words.title in titles:
                rounds.setdefault(name, number)
    return rounds
