"""What players settle under "Game Options", before a game starts."""

from scengen.ruleset.options import Bids, LowLuck, OptionalRule
from scengen.triplea.lower.sequence import prefix_of
from scengen.triplea.lower.target import Target


def lower_switch(target: Target, option: OptionalRule | LowLuck) -> None:
    name = "Low Luck" if isinstance(option, LowLuck) else f"Optional rule: {option.name}"
    target.option_properties[option.name] = name
    target.document.offer_property(name, option.is_on)
    target.enforce(option.clause)


def lower_bids(target: Target, bids: Bids) -> None:
    """An imported game may have its steps already."""
    document, steps = target.document, target.steps
    first = steps.all()[0]
    delegate = steps.delegate("BidPurchase", "Bid")
    bidders = {step.get("player") for step in document.root.iter("step") if step.get("delegate") == delegate}
    for player in target.players(target.game.turn_order):
        document.offer_property(f"{player} bid", int(document.property(f"{player} bid") or 0))
        for ending, kind, display in (
            ("Bid", "BidPurchase", "Bid"),
            ("BidPlace", "BidPlace", "Place the bid"),
        ):
            if player not in bidders:
                target.needs_todays_engine()  # 1.9 accepts a bid's placement and then cancels it
                step = steps.new(prefix_of(player) + ending, kind, display, player)
                step.set("maxRunCount", "1")
                first.addprevious(step)
    target.enforce(bids.clause)
