"""The pictures of a map folder's units, flags and dialogs."""

from collections.abc import Iterator, Mapping

from scengen import art
from scengen.art.choosing import unit_badge, unit_picture
from scengen.board import palette
from scengen.ruleset.mechanisms import VictoryPoints
from scengen.ruleset.tallies import Resource
from scengen.triplea.lower.pieces import Owner, Piece
from scengen.triplea.lower.target import Target

FLAG_SIZES = {"": 32, "_small": 12, "_large": 48, "_fade": 32}
_RESOURCE_COLOUR = "#d9b23c"
_NEUTRAL_ROUNDEL = (palette.NEUTRAL_LAND, "#ffffff", palette.NEUTRAL_LAND)


def flag_files(target: Target) -> dict[str, bytes]:
    roundels = {target.player(power): target.game.powers[power].roundel for power in target.game.powers}
    roundels["Neutral"] = _NEUTRAL_ROUNDEL
    if target.logic.is_used:
        roundels[target.logic.hidden_player] = _NEUTRAL_ROUNDEL
    return {
        f"flags/{player}{suffix}.png": art.flag_png(roundel, size, faded=suffix == "_fade")
        for player, roundel in roundels.items()
        for suffix, size in FLAG_SIZES.items()
    }


def unit_files(target: Target, original: Mapping[str, bytes]) -> dict[str, bytes]:
    """`original` is an imported map's own art, which twins of its units borrow."""
    files = {}
    for piece in target.pieces.by_name.values():
        for folder, owner in _folders(target, piece):
            for suffix, condition in _conditions(target, piece):
                path = f"units/{folder}/{piece.name}{suffix}.png"
                if picture := _picture(target, piece, owner):
                    colour = piece.colour or (target.game.colour(owner) if owner else palette.NEUTRAL_LAND)
                    size = target.layout.unit_size
                    badge = piece.badge or (unit_badge(target.game, piece.unit, owner) if piece.unit else "")
                    files[path] = art.unit_png(picture, colour, size=size, condition=condition, badge=badge)
                elif borrowed := original.get(f"units/{folder}/{piece.look_alike}{suffix}.png"):
                    files[path] = borrowed
    return files


def notice_files(target: Target) -> dict[str, bytes]:
    """The pictures of dialogs and resources, and a blank for each territory effect.

    The status bar names an effect that has no picture, whether or not it is in force.
    """
    texts = target.texts
    blank = art.rasterise('<svg xmlns="http://www.w3.org/2000/svg" width="1" height="1"/>')
    files = {
        f"territoryEffects/{name}{size}.png": blank for name in target.terrains for size in ("", "_large")
    }
    if target.game.mechanism(VictoryPoints) and not target.game.is_imported:
        files["misc/vc.png"] = blank  # the board has its own sign
    for resource in target.game.every(Resource):
        if art.has_picture(resource.name) and not target.game.is_imported:
            drawn = art.unit_png(resource.name, _RESOURCE_COLOUR, size=20)
            files[f"resources/{target.resources[resource.name]}.png"] = drawn
    for subject, name in texts.pictures.items() if texts.notifications else ():
        drawn = (
            art.card_png(subject) if isinstance(subject, art.CardFace) else art.unit_png(*subject, size=64)
        )
        files[f"doc/images/{name}"] = drawn
    return files


def _picture(target: Target, piece: Piece, owner: Owner) -> str | None:
    if piece.unit and (
        piece.picture or owner in target.new_powers or owner in target.game.units[piece.unit].look.national
    ):
        return unit_picture(target.game, piece.unit, owner)
    return piece.picture


def _folders(target: Target, piece: Piece) -> Iterator[tuple[str, Owner]]:
    if not piece.owners:
        yield target.logic.hidden_player, None
    is_capturable = target.pieces.options(piece.name).flag("isInfrastructure") and piece.owners
    for owner in target.everyone if is_capturable else piece.owners:
        yield (target.player(owner) if owner else "Neutral"), owner


def _conditions(target: Target, piece: Piece) -> Iterator[tuple[str, art.Condition]]:
    options = target.pieces.options(piece.name)
    yield "", "intact"
    if options.flag("canBeDamaged") or options.number("hitPoints", 1) > 1:
        yield "_hit", "damaged"
    if options.flag("canBeDamaged"):
        yield "_disabled", "disabled"
