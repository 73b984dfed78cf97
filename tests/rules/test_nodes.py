"""No back end may pass over a part of the ruleset in silence.

mypy holds each `match` to every kind of node. This holds the back ends to every field of each.
"""

import contextlib
import dataclasses

import pytest

from scengen.api.boards import game_layout
from scengen.api.check import checked_game
from scengen.ruleset.node import Node, walk
from scengen.triplea import lower as triplea
from scengen.vassal import lower as vassal
from tests.cookbook import TOGETHER
from tests.engines.imports.marches import imported
from tests.games import COMBINATIONS, PLAIN, STRAIT

GAMES = [(STRAIT, ("arsenal", "neutral-town", "every-word")), (PLAIN, ("house-rules",)), COMBINATIONS[2]]
GAMES += [("cookbook", recipes.split()) for recipes in TOGETHER] + [(PLAIN, ("passed-through", "levies"))]
OF_RULES = {
    *("abilities", "actions", "buildings", "conditions", "ground"),
    *("mechanisms", "modifiers", "options", "passed", "realms", "scripts", "tallies"),
}
NEEDLESS_IN_BOTH = {
    "Bids.name": "it is for the rulebook",
    **dict.fromkeys(
        ("ForVassal.name", "ForVassal.properties", "ForVassal.subject", "ForVassal.traits"),
        "it is read when VASSAL's pieces are made",
    ),
    "ByHand.text": "it is announced with its script's words",
    "FactorySize.sites": "it is read only where `has_named_sites`",
    "StandingRule.is_derived": "it decides where the rulebook lists it",
    **dict.fromkeys(
        ("BorderKind.move_cost", "BorderKind.shift", "Place.steps", "Terrain.shift"),
        "it bears only on a grid, where tests/engines/hexes sees it at work",
    ),
    "Written.seats_of": "it is read when VASSAL's seats are made",
    "Words.facts": "it is for the rulebook",
    "Words.ours": "it is for the rulebook",
}
NEEDLESS = {
    triplea: {
        "Factories.home_sites": "the engine is told the sizes that are `unlimited`",
        **dict.fromkeys(("Levies.most", "Levies.power"), "in a game with factories, it is marked as manual"),
        "Place.formation": "its counters have no names",
        "PlayBefore.before": "it is left to the players",
    },
    vassal: {
        **dict.fromkeys(
            (
                *("ForTripleA.attachments", "ForTripleA.name", "ForTripleA.settings", "ForTripleA.subject"),
                *(
                    "RawAttachment.java_class",
                    "RawAttachment.name",
                    "RawAttachment.on",
                    "RawAttachment.options",
                ),
            ),
            "it is for TripleA only",
        ),
        **dict.fromkeys(
            (
                *("Damageable.most", "Damageable.works_up_to", "RaidTerms.bonus", "RaidTerms.targets"),
                *("Dogfights.attack", "Dogfights.defence", "Dogfights.escorts", "Dogfights.intercepts"),
                *("Runway.most", "Scrambles.reach"),
            ),
            "its clause is marked as manual",
        ),
        "VictoryPoints.points": "it is read when the panels are made",
        "FactorySize.builds_everything": "`builds` says as much",
        "FactorySize.unlimited": "`home_sites` says as much",
        "Minors.colour": "it is read when the counters are drawn",
        "Neutrals.closed": "the map graph has no way into closed land",
        "Neutrals.overflight_attacks": "a drag has no path, so it is left to the players",
        "Words.history": "it is in the module's rulebook",
        "Words.outcome": "a menu has no room for it",
        "Words.picture": "it is read when the cards are drawn",
        "TakesHits.count": "it is read when the counters are made",
    },
}


def kinds_of_node(base=Node):
    for kind in base.__subclasses__():
        yield kind
        yield from kinds_of_node(kind)


@contextlib.contextmanager
def fields_read(monkeypatch):
    read = set()

    def noting(node, name):
        read.add((type(node), name))
        return object.__getattribute__(node, name)

    with monkeypatch.context() as patch:
        patch.setattr(
            "scengen.triplea.lower.scripts.bulletin.likely_rounds", lambda *_: []
        )  # it reads everything
        patch.setattr(Node, "__getattribute__", noting)
        yield read


@pytest.mark.parametrize("back_end", NEEDLESS, ids=["triplea", "vassal"])
def test_every_field_that_bears_on_play_is_read(back_end, monkeypatch):
    present, seen = set(), set()
    for scenario, variants in (*GAMES, (imported(worded=False).folder, ())):
        game, _ = checked_game(scenario, variants)
        layout = game_layout(game)
        present |= {type(node) for node in walk(game.ruleset)}
        with fields_read(monkeypatch) as read:
            back_end.lower_game(game.ruleset, layout)
        seen |= read
    kinds = {kind for kind in kinds_of_node() if kind.__module__.split(".")[2] in OF_RULES}
    assert [kind for kind in kinds - present if not kind.__subclasses__()] == [], "use it in one of the GAMES"
    unread = {
        f"{kind.__name__}.{field.name}"
        for kind in kinds & present
        for field in dataclasses.fields(kind)
        if field.compare and (kind, field.name) not in seen
    }
    assert unread == {*NEEDLESS_IN_BOTH, *NEEDLESS[back_end]}
