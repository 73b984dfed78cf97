"""What the battle window shows: a row for each force, with its strength and its proposed losses."""

from scengen.ruleset import Ruleset
from scengen.ruleset.combat import ROLES, procedure
from scengen.vassal.language.expressions import Listing, Lookup, Variable, joined, sentence
from scengen.vassal.language.steps import Call, Set, Store, as_long_as, when
from scengen.vassal.lower import armies
from scengen.vassal.lower import state as s
from scengen.vassal.lower.battle import ASSESS, ENLISTED, NUMBER
from scengen.vassal.lower.facts import counted
from scengen.vassal.lower.target import Target

FIELD = Variable("Battlefield", "")
HEADLINE, ADVICE = Variable("BattleHeadline", ""), Variable("BattleAdvice", "")
ROW_FORCE, ROW_TEXT = Lookup("RowForce"), Lookup("RowText")
"""By role and number."""
SHOW, ROW_CLICKED = Call("show_armies"), Call("row_clicked")
_ROW, _LOST = Variable("Row"), Variable("RowLosses")
_MOST_ROWS = 8


def rows(game: Ruleset) -> range:
    """A side with more forces than this fights in full, but shows only its cheapest."""
    return range(min(_MOST_ROWS, 2 * len(procedure(game).combatants)))


def lower(target: Target) -> None:
    count = len(rows(target.game))
    for table in (ROW_FORCE, ROW_TEXT):
        target.fill(table, {f"{role}_{row}": "" for role in ROLES for row in range(count)})
    target.properties |= {
        HEADLINE.code: "No battle is open",
        ADVICE.code: "Battles open here in the Battles phase.",
    }
    key = joined(s.ROLE, "_", _ROW)
    strength = ((s.STRENGTH > 0) & (s.DICE > 0)).then(joined("hits on ", s.STRENGTH), "does not fire")
    losses = (_LOST > 0).then(sentence(" &#160;<font color=#b01818><b>{} to be lost</b></font>", _LOST), "")
    write = target.define(
        "write_row",
        [Call("next_force"), ASSESS],
        Set(_LOST, Listing(armies.all_losses(s.ROLE).code).tally(s.WHAT_FORCE)),
        Store(ROW_FORCE, key, s.WHAT_FORCE),
        Store(ROW_TEXT, key, sentence("<b>{}</b><br>{}{}", counted(NUMBER, s.WHAT_FORCE), strength, losses)),
    )
    column = target.define(
        "write_column",
        [Set(ENLISTED, armies.ARMY[s.ROLE]), Set(_ROW, 0)],
        as_long_as(
            (count > _ROW) & (ENLISTED.differs("") | ROW_FORCE[key].differs("")),
            [Store(ROW_FORCE, key, ""), Store(ROW_TEXT, key, "")],
            when(ENLISTED.differs(""), write),
            Set(_ROW, _ROW + 1),
        ),
    )
    target.define("show_armies", [[Set(s.ROLE, role), column] for role in ROLES])
    target.define(
        "row_clicked",
        [Set(s.HERE, FIELD), Set(s.WHAT_FORCE, ROW_FORCE[joined(s.ROLE, "_", s.CHOICE)])],
        when(FIELD.differs("") & s.WHAT_FORCE.differs(""), armies.SWAP, SHOW),
    )
