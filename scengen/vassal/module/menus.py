"""Orders as a piece's right-click menu."""

from collections.abc import Sequence

from scengen.vassal.language.expressions import ALWAYS, Expression, Own, Variable
from scengen.vassal.language.program import Program
from scengen.vassal.language.steps import Call, Set, Steps
from scengen.vassal.lower.state import CHOICE
from scengen.vassal.lower.target import Order, Target

_ORDERED, PICKED, OBEY = Variable("Ordered", ""), Variable("Picked", ""), Call("obey")


def define_obeying(target: Target) -> None:
    target.define("obey", Set(_ORDERED, PICKED.before(".")), Set(CHOICE, PICKED.after(".")), Call(_ORDERED))


def add_menu(program: Program, pick: Own, orders: Sequence[Order], before: Steps, after: Steps = ()) -> None:
    offer(program, pick, orders, [before, Set(PICKED, pick), OBEY, after])


def offer(program: Program, pick: Own, orders: Sequence[Order], steps: Steps) -> None:
    """The steps run with the order's routine and argument in `pick`."""
    if not orders:
        return
    items = {f"{order.routine}.{order.argument}": order for order in orders}
    shortcuts = {item: order.shortcut for item, order in items.items()}
    program.on_choice(pick, {item: order.label for item, order in items.items()}, steps, shortcuts=shortcuts)
    hidden: dict[Expression, list[str]] = {}
    groups: dict[str, list[str]] = {}
    for item, order in items.items():
        hidden.setdefault(order.shown_if, []).append(item)
        groups.setdefault(order.group, []).append(order.label)
    for condition, each in hidden.items():
        if condition != ALWAYS:
            program.show_only_if(condition, pick, each)
    for title, labels in reversed(groups.items()):
        if title:
            program.group(title, labels)
