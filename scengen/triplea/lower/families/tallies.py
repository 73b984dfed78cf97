"""Resources and counters."""

from scengen.ruleset.actions import Count
from scengen.ruleset.conditions import Counted
from scengen.ruleset.tallies import Resource, Track
from scengen.triplea.attachment import joined
from scengen.triplea.lower.logic import Routine
from scengen.triplea.lower.pieces import Piece
from scengen.triplea.lower.target import Tally, Target


def lower_resource(target: Target, resource: Resource) -> None:
    name = target.resources[resource.name] = target.new_resource(resource.name, resource.stocks)
    for land, amount in resource.sources.items():
        target.territory(land).add("resources", f"{amount}:{name}")
    target.enforce(resource.clause)


def lower_track(target: Target, track: Track) -> None:
    game = target.game
    space = next((name for name in game.map.spaces if name in game.map.impassable), game.map.spaces[0])
    piece = Piece(f"{track.name} marker", (), picture="clock")
    marker = target.pieces.create(piece, isInfrastructure=True, isSea=game.map.is_sea(space))
    resource = target.new_resource(track.name, dict.fromkeys(game.powers, track.start))
    target.tallies[track.name] = Tally(marker, target.space(space), resource)
    if track.start:
        target.document.add(
            "initialize/unitInitialize", "unitPlacement",
            unitType=marker, territory=target.space(space), quantity=track.start, owner=target.logic.hidden_player,
        )  # fmt: skip
    target.enforce(track.clause)


def stands(target: Target, condition: Counted) -> str:
    above = [] if condition.most is None else [_has_reached(target, condition.counter, condition.most + 1)]
    return target.logic.all_of(
        _has_reached(target, condition.counter, condition.least), target.logic.none_of(*above)
    )


def count(target: Target, label: str, action: Count) -> list[Routine]:
    logic, counter, most = (
        target.logic,
        target.tallies[action.counter],
        target.game.tracks[action.counter].most,
    )

    def move(amount: int, only_if: str | None = None) -> Routine:
        markers = {
            "placement" if amount > 0 else "removeUnits": f"{abs(amount)}:{counter.space}:{counter.marker}"
        }
        shown = {
            "players": joined(target.players()),
            "resource": counter.resource,
            "resourceCount": str(amount),
        }
        return logic.routine(label, markers, then=[logic.routine(label, shown)], only_if=only_if)

    if not action.is_relative:
        return [move(-most), *([move(min(most, action.amount))] if action.amount else [])]
    if action.amount < 0:
        return [move(action.amount)]
    has_room = (
        logic.none_of(_has_reached(target, action.counter, most, fresh=True)) for _ in range(action.amount)
    )
    return [move(1, each) for each in has_room]


def _has_reached(target: Target, name: str, number: int, *, fresh: bool = False) -> str:
    logic, counter = target.logic, target.tallies[name]
    if number == 0:
        return logic.always
    return logic.present([logic.hidden_player], [counter.space], [counter.marker], number, fresh=fresh)
