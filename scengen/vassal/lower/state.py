"""What a module remembers, and what its routines pass to each other.

Routines have no arguments: a caller sets these variables first. Nothing but ids and numbers is ever stored.
"""

from scengen.ruleset.declarations import Phase
from scengen.vassal.language.expressions import ListVariable, Lookup, Own, Variable
from scengen.vassal.language.selections import Pieces
from scengen.vassal.language.steps import Call

BOARD, TABLE, ROUTINES_MAP = "Board", "Table", "Clerks"
SHOP, BATTLE = "Purchases", "Battle"
NOBODY = "nobody"

# What every piece on the board knows of itself.
KIND, AT, SLOT = Own("Kind"), Own("At"), Own("Slot")
SPACE = Own("Space")
"""A property of the zone that the piece stands in."""
TYPE, POWER, SIDE, DOMAIN = Own("Type"), Own("Power"), Own("Side"), Own("Domain")
FORCE = Own("Force")
"""A kind of counter: its unit, its power, and whether it is a minor nation's."""
FIGHTS, SIZE, CAPACITY = Own("Fights"), Own("Bulk"), Own("Capacity")
TAG = Own("Tag")
HURT, STATUS = Own("Hurt"), Own("Status")
FRESH, HAS_MOVED, IS_OUT = 1, 2, 3
"""A unit's status in this turn. One that has submerged, withdrawn or raided is out of any battle."""

ON_BOARD = Pieces(BOARD)


def units_at(space: Variable | str) -> Pieces:
    return ON_BOARD.where(AT, space).where(KIND, "unit")


# Facts, fixed at the build.
SPACE_NAME, POWER_NAME, FORCE_NAME = Lookup("SpaceName"), Lookup("PowerName"), Lookup("ForceName")
SIDE_OF, CAPITAL_OF, SEAT_OF = Lookup("SideOf"), Lookup("CapitalOf", ""), Lookup("SeatOf", NOBODY)
FIRST_OWNER, VALUE, IS_SEA = Lookup("FirstOwner"), Lookup("Value", 0), Lookup("IsSea")
NEIGHBOURS, INDEX, SPOTS = Lookup("Neighbours"), Lookup("Index"), Lookup("Spots")
FORCE_PLURAL = Lookup("ForcePlural")
FORCE_TYPE, FORCE_POWER, FORCE_IS_MINOR = Lookup("ForceType"), Lookup("ForcePower"), Lookup("ForceMinor", 0)
ATTACK, DEFENCE, RANGE, DOMAIN_OF = Lookup("Attack"), Lookup("Defence"), Lookup("Range"), Lookup("DomainOf")

# The state of play.
OWNER, CASH, INCOME, LAND_VALUE = Lookup("Owner"), Lookup("Cash"), Lookup("Income"), Lookup("LandValue")
KNOWN = Lookup("Known")
RELATION = Lookup("Relation")
"""By two powers' ids, joined by `_with_`."""
RELATION_KIND = Lookup("KindOfRelation")
CONQUER = Call("conquer")
ROUND, ACTOR, PHASE = Variable("RoundNow", 1), Variable("Actor", NOBODY), Variable("PhaseNow", "")
MOVERS = Variable("Movers", NOBODY)
"""A pattern of the powers whose units move and attack in this turn, in a game where some do so together."""
TURN_NUMBER = Variable("TurnNumber", 0)
"""Counts the turns begun, so that a unit can tell that its record of movement is from an earlier one."""
CONQUERED = ListVariable("Conquered")
MOVE_CHECKS, PURCHASE_CHECKS = Variable("MoveChecks", "warn"), Variable("PurchaseChecks", "refuse")
AUTOMATION = Variable("Automation", "on")

PURCHASE, COMBAT_MOVE = Phase.PURCHASE.value, Phase.COMBAT_MOVE.value
BATTLES, NON_COMBAT_MOVE = Phase.BATTLES.value, Phase.NON_COMBAT_MOVE.value
PLACEMENT = Phase.PLACEMENT.value
PHASES = (PURCHASE, COMBAT_MOVE, BATTLES, NON_COMBAT_MOVE, PLACEMENT)
"""Those in which the tracker stops. Income comes by itself."""
OPTION, COUNT = Lookup("Option"), Lookup("Count")

# Arguments and results.
HERE, CHOICE = Variable("Here", ""), Variable("Choice", "")
WHO, WHO_SIDE = Variable("Who", ""), Variable("WhoSide", "")
WHAT, WHAT_FORCE, IS_MINOR = Variable("What", ""), Variable("WhatForce", ""), Variable("IsMinor", 0)
FAULT = Variable("Fault", "")
"""Why what was asked is against the rules, as HTML; empty if it is not."""
AMOUNT, ROLL, COUNTER = Variable("Amount"), Variable("Roll"), Variable("Counter")
STRENGTH, DICE, ROLE = Variable("Strength"), Variable("Dice"), Variable("Role", "")
PRICE, ALLOWANCE, STEPS = Variable("Price"), Variable("Allowance"), Variable("Steps")
SOURCE = Variable("Source", "")
"""The territory whose factory makes a unit."""

# A unit that has been moved or given an order.
ORIGIN, BEGAN, SPENT = Variable("Origin", ""), Variable("Began", ""), Variable("Spent")
IS_GONE = Variable("IsGone")
ALL_SPENT = 99
