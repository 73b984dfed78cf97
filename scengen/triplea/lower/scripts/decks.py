"""Decks, from each of which a card is drawn by lot as a round opens."""

from collections.abc import Callable
from dataclasses import replace

from scengen.art.faces import card_faces
from scengen.ruleset.scripts import Card, CardDeck, Moment
from scengen.triplea.lower.scripts.bulletin import News
from scengen.triplea.lower.scripts.effects import lower_effects
from scengen.triplea.lower.scripts.lots import MOST_LOTS, Lot
from scengen.triplea.lower.scripts.placing import LATER_BATTLE
from scengen.triplea.lower.scripts.script import BEYOND_TRIPLEA, ScriptLowering
from scengen.triplea.lower.scripts.stages import Stage
from scengen.triplea.lower.scripts.turn_clock import TurnClock
from scengen.triplea.lower.steps import after, before
from scengen.triplea.lower.target import Target


def lower_decks(
    target: Target, clock: TurnClock, script_of: Callable[[Card], ScriptLowering]
) -> list[list[News]]:
    """Gives the news of each card, by deck. Cards act after all that the round's opening events do."""
    drawn = []
    for name, deck in target.game.decks.items():
        if deck.is_held:
            for clause in ("events.hands", *(card.clause for card in deck.cards.values())):
                target.leave(clause, "The engine has no hands of cards. Print the deck, and use edit mode.")
        elif len(deck.cards) > MOST_LOTS:
            _leave_to_players(target, name, deck)
        else:
            drawn.append(name)
    if not drawn:
        return []
    stage = clock.stage(Moment.ROUND_START).begin_anew()
    return [_lower_deck(target, clock, stage, name, script_of) for name in drawn]


def _leave_to_players(target: Target, name: str, deck: CardDeck) -> None:
    limit = f"TripleA draws from at most {MOST_LOTS} cards"
    for clause in ("events.draw", "events.immediate", *(card.clause for card in deck.cards.values())):
        target.leave(clause, f"{limit}, so draw from the deck {name} yourselves.")
    message = f"the deck {name} is left to the players: {limit}"
    target.findings.append(BEYOND_TRIPLEA.found(message, at=deck.at, help="split it", subjects=[name]))


def _lower_deck(
    target: Target, clock: TurnClock, stage: Stage, name: str, script_of: Callable[[Card], ScriptLowering]
) -> list[News]:
    logic, cards, faces = target.logic, target.game.decks[name].cards, card_faces(target.game)[name]
    gone = [logic.switch(f"{card} is drawn") for card in cards]
    lot, news = _draw(target, clock, name, gone), []
    for index, (key, card) in enumerate(cards.items()):
        script, is_drawn = script_of(card), lot.falls_on(gone, index)
        face = target.texts.picture(faces[key])
        news.append((is_drawn, replace(script.story, picture=face, is_card=True)))
        body = lower_effects(script, card.actions, stage)
        played = logic.routine(script.title, logic.turn(gone[index]), then=body, only_if=is_drawn)
        stage.run(played, tested_first=is_drawn)
        logic.trigger(
            f"shuffle {name}", clock.round_over(), logic.all_of(*gone), logic.turn(gone[index], on=False)
        )
    for digit in lot.digits:
        logic.trigger(f"{name} card", stage.acting, digit, logic.turn(digit, on=False))
    target.enforce("events.draw", "events.immediate")
    if target.game.decks[name].places_units:
        target.approximate("events.immediate", LATER_BATTLE)
    return news


def _draw(target: Target, clock: TurnClock, name: str, gone: list[str]) -> Lot:
    """The lot is rolled before the round's bulletin, with a moment for each digit."""
    logic = target.logic
    lot, moments = Lot(logic, name, len(gone)), list[str]()
    for place in range(len(lot.digits)):
        if not moments:
            step = target.steps.silent(f"draw{name}", logic.hidden_player)
            clock.stage(Moment.ROUND_START).step.addprevious(step)
            moments = [*after([step]), *before([step])]
        moment = [moments.pop()]
        for condition, effect in lot.rolls(gone, place):
            logic.trigger(f"{name} card", moment, condition, effect)
    return lot
