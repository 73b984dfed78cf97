"""The battle window: the two sides in columns, and the buttons that fight."""

from scengen.ruleset.combat import ROLES
from scengen.vassal.language import traits
from scengen.vassal.language.expressions import Lookup, braced
from scengen.vassal.language.steps import Call, Set, Steps
from scengen.vassal.lower import battle_sheet as sheet
from scengen.vassal.lower import state as s
from scengen.vassal.lower.battle import ROLLED
from scengen.vassal.lower.target import Target
from scengen.vassal.module.builder import Builder
from scengen.vassal.module.counters import Counters
from scengen.vassal.module.windows import BRASS, CHALK, FELT, GAP, PAPER, Window, text

_FORCE_NUMBER = Lookup("ForceNumber", 1)
_COLUMN, _HEADING, _BUTTON, _BUTTONS_IN_A_ROW, _DICE, _ROW = 264, 56, 32, 3, 52, 48


def add_battle_window(builder: Builder, target: Target, counters: Counters) -> None:
    rows, orders = sheet.rows(target.game), target.menus.battle
    width = 2 * _COLUMN + GAP
    columns_top = _HEADING + 2 * (_BUTTON + GAP) + 2 * GAP + _DICE
    size = (width + 2 * GAP, columns_top + len(rows) * _ROW + GAP)
    window = Window(builder, s.BATTLE, size, "battle", "Ctrl+U")
    heading = [
        text("<b>", sheet.HEADLINE, "</b>", size=16, at=(0, -17)),
        text(f"<body width={width - 20}><center>", sheet.ADVICE, size=11, at=(0, 12)),
    ]
    window.add_plate("Heading", (GAP, GAP, width, _HEADING), PAPER, heading)
    step = (width + GAP) // _BUTTONS_IN_A_ROW
    for number, order in enumerate(orders):
        down, across = divmod(number, _BUTTONS_IN_A_ROW)
        box = (GAP + across * step, _HEADING + 2 * GAP + down * (_BUTTON + GAP), step - GAP, _BUTTON)
        label = text(f"<b>{order.label}</b> <small>{order.shortcut}</small>")
        window.add_plate(order.label, box, BRASS, [label], Call(order.routine))
    target.fill(_FORCE_NUMBER, {force.id: number for number, force in enumerate(target.forces, start=2)})
    images = ["", *map(counters.image, target.forces)]
    for column, (role, title) in enumerate(zip(ROLES, ("Attacker", "Defender"), strict=True)):
        left = GAP + column * (_COLUMN + GAP)
        dice = text(
            f"<body width={_COLUMN - 12}><center><b>{title}</b><br>", ROLLED[role], size=11, colour=CHALK
        )
        window.add_plate(title, (left, columns_top - _DICE - 2, _COLUMN, _DICE), FELT, [dice])
        for row in rows:
            key = f"{role}_{row}"
            picture = braced(_FORCE_NUMBER[sheet.ROW_FORCE[key]])
            shown = [
                text(sheet.ROW_TEXT[key], size=12, at=(_ROW + 8 - _COLUMN // 2, 0), left=True),
                traits.layer("Force", images, picture, at=(_ROW // 2 + 2 - _COLUMN // 2, 0)),
            ]
            clicked: Steps = [Set(s.ROLE, role), Set(s.CHOICE, row), sheet.ROW_CLICKED]
            box = (left, columns_top + row * _ROW, _COLUMN, _ROW)
            window.add_plate(f"{title} {row + 1}", box, PAPER, shown, clicked)
