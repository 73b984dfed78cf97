"""Land that no power holds."""

from collections.abc import Iterator

from scengen.game import Game
from scengen.model.clauses import Clause
from scengen.rules.wording import money

SECTION = "Neutrals"


def clauses(game: Game) -> Iterator[Clause]:
    if (neutrals := game.rules.neutrals) is None:
        return
    if neutrals.closed:
        text = "No unit may enter a neutral territory or fly over it."
        yield Clause("neutral.closed", SECTION, "Closed borders", text)
    elif neutrals.fee:
        text = f"Occupying a neutral territory costs {money(game, neutrals.fee)}."
        worthless = not any(game.value(territory) for territory in game.neutral_land)
        yield Clause("neutral.fee", SECTION, "The fee", f"{text} It is worth nothing." if worthless else text)
