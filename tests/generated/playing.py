"""A built game in the real engines: it loads, starts, survives a save and plays on, with no complaint."""

import contextlib
import re

from tests.engines.triplea.harness import EngineError
from tests.engines.vassal.engine import EngineComplaintError
from tests.engines.vassal.table import Table
from tests.generated.trial import BrokenGameError

MOST_PHASES = 400
ANSWERS = 40


def _broken(engine, complaint):
    """The cause is the engine's innermost method, or failing that the first words: the rest is the game's names."""
    frames = re.findall(r"at (?:games\.strategy|org\.triplea|VASSAL)[\w.]*\.([\w$]+\.[\w$]+)\(", complaint)
    words = " ".join(re.findall("[A-Za-z]+", complaint)[:6])
    return BrokenGameError(engine, "".join(frames[:1]) or words, complaint[:6000])


def play_in_triplea(built, triplea):
    """A round in which all pass, a save, and a round in which each takes the first thing that it is offered."""
    try:
        game = triplea.start(built.map_folder)
        game.fair_dice()
        game.play_rounds(1, seconds=120)
        before = game.owners(), game.round
        if triplea.is_current:  # 1.9 cannot reload a game in which an aircraft or a ship gives support
            game.reload()
        if (game.owners(), game.round) != before:
            raise BrokenGameError("triplea", "the saved game differs")
        game.fair_dice()
        for step in game.summary().steps:
            if game.winners():
                break
            if re.search("Actions|Politics", step):
                game.during(step)
                for action in game.actions()[:1]:
                    game.act(action)
        game.play_rounds(1, seconds=120)
    except EngineError as error:
        raise _broken("triplea", str(error)) from error
    if game.stderr:
        raise _broken("triplea", game.stderr)


def play_in_vassal(built):
    """A round in which all pass, and a save."""
    try:
        table = Table(built.module)
        with contextlib.closing(table.engine):
            table.new(start=False)
            table.ask("draw")
            _answer(table)
            table.press("Start game")
            _play_to(table, 2)
            before = table.units()
            table.ask("reload")
            if table.units() != before:
                raise BrokenGameError("vassal", "the saved game differs")
    except (EngineComplaintError, TimeoutError) as error:
        raise _broken("vassal", str(error)) from error


def _answer(table):
    for _ in range(ANSWERS):
        table.ask("answer", 1)


def _play_to(table, round_number):
    for _ in range(MOST_PHASES):
        if table.number("RoundNow") == round_number:
            return
        table.ask("hotkey", "nextPhase")
    raise BrokenGameError("vassal", "the round never ends")
