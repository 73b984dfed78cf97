"""The purchase window: a tile for each unit, with its picture, its price and the number waiting."""

from scengen.ruleset.abilities import AlsoCosts
from scengen.ruleset.wording import amounts, capitalised
from scengen.vassal.language import traits
from scengen.vassal.language.expressions import braced, joined
from scengen.vassal.language.steps import Set
from scengen.vassal.language.text import as_html, as_plain, identifier
from scengen.vassal.lower import shop, stores
from scengen.vassal.lower import state as s
from scengen.vassal.lower.target import Force, Target
from scengen.vassal.module.builder import Builder
from scengen.vassal.module.counters import Counters
from scengen.vassal.module.fixtures import FLAG_NUMBER
from scengen.vassal.module.windows import BRASS, GAP, PAPER, Window, text

_TILE, _HEADING, _MINUS, _ACROSS, _PLACE_ALL = (176, 60), 54, 22, 3, 110


def add_shop_window(builder: Builder, target: Target, counters: Counters) -> None:
    game, units = target.game, shop.on_sale(target)
    width = _ACROSS * (_TILE[0] + GAP) - GAP
    height = _HEADING + 2 * GAP + -(-len(units) // _ACROSS) * (_TILE[1] + GAP)
    window = Window(builder, s.SHOP, (width + 2 * GAP, height), "purchase", "Ctrl+B")
    advice = s.PHASE.equals(s.PLACEMENT).then(
        joined("Click a unit to place one in ", s.SPACE_NAME[shop.SITE], "."), "Click a unit to buy one."
    )
    money = s.ACTOR.equals(s.NOBODY).then(
        "Press Start game",
        joined(
            s.POWER_NAME[s.ACTOR],
            " has ",
            s.CASH[s.ACTOR],
            f" {as_html(game.currency)}",
            *stores.in_words(game, s.ACTOR),
            " left",
        ),
    )
    heading = [text("<b>", money, "</b>", size=16, at=(0, -11)), text(advice, size=12, at=(0, 13))]
    window.add_plate("Treasury", (GAP, GAP, width - _PLACE_ALL - GAP, _HEADING), PAPER, heading)
    box = (GAP + width - _PLACE_ALL, GAP, _PLACE_ALL, _HEADING)
    window.add_plate("Place all", box, BRASS, [text("<b>Place all</b>")], shop.PLACE_ALL)
    for number, unit in enumerate(units):
        key, (down, across) = identifier(unit), divmod(number, _ACROSS)
        left, top = GAP + across * (_TILE[0] + GAP), _HEADING + 2 * GAP + down * (_TILE[1] + GAP)
        forces = (Force(unit, power) for power in game.powers)
        images = ["", *(counters.image(force) if force in target.forces else "" for force in forces)]
        others = game.units[unit].ability(AlsoCosts)
        more = f" + {as_html(amounts(game, others.amounts))}" if others else ""
        price = (shop.ASKING[key] > 0).then(joined("costs ", shop.ASKING[key], more), "not on sale")
        count = shop.WAITING.listing(s.ACTOR).tally(key)
        waiting = (count > 0).then(joined("<font color=#b01818><b>", count, " bought</b></font>"), "&#160;")
        shown = [
            text(
                f"<b>{as_html(capitalised(unit))}</b><br>",
                price,
                "<br>",
                waiting,
                size=11,
                at=(-30, 0),
                left=True,
            ),
            traits.layer("Picture", images, braced(FLAG_NUMBER[s.ACTOR]), at=(-58, 0)),
        ]
        chosen = Set(s.CHOICE, key)
        window.add_plate(
            f"Buy {as_plain(unit)}", (left, top, *_TILE), PAPER, shown, [chosen, shop.TILE_CLICKED]
        )
        corner = (left + _TILE[0] - _MINUS - 3, top + _TILE[1] - _MINUS - 3, _MINUS, _MINUS)
        minus = [text("<b>&#8722;</b>", size=15)]
        window.add_plate(f"Give back {as_plain(unit)}", corner, BRASS, minus, [chosen, shop.GIVE_BACK])
