"""The sequence of play: finding a power's steps, in our games and other people's, and adding more."""

from collections.abc import Iterable, Mapping

from scengen.triplea.attachment import Element
from scengen.triplea.document import Document
from scengen.triplea.names import identifier, plain_letters

PACKAGE = "games.strategy.triplea.delegate"
# The engine looks some delegates up by these names.
DELEGATE_NAMES = {
    "Initialization": "initDelegate", "Technology": "tech", "TechActivation": "tech_activation",
    "UserAction": "userActions", "Purchase": "purchase", "Move": "move", "Battle": "battle", "Place": "place",
    "EndTurn": "endTurn", "NoPUEndTurn": "endTurnNoPU", "EndRound": "endRound", "BidPurchase": "bid",
    "BidPlace": "placeBid",
}  # fmt: skip
# Players know a phase by the end of its step's name, and do nothing in one that ends so.
SILENT = "TechActivation"
# An id is cut off at its end, which is what tells the phase.
_KEPT_AT_EACH_END = 37
_IDLE_MOVE = dict.fromkeys(
    (
        "combatMove",
        "removeAirThatCanNotLand",
        "resetUnitStateAtEnd",
        "fireRockets",
        "repairUnits",
        "giveBonusMovement",
    ),
    False,
)


def before(steps: Iterable[Element]) -> list[str]:
    return [f"before:{step.get('name')}" for step in steps]


def after(steps: Iterable[Element]) -> list[str]:
    return [f"after:{step.get('name')}" for step in steps]


class Steps:
    def __init__(self, document: Document) -> None:
        self._document = document
        self._bonus_steps: dict[Element, Element] = {}

    def all(self) -> list[Element]:
        """Those of every round: not the set-up or the bids."""
        return [
            step
            for step in self._document.root.iterfind("gamePlay/sequence/step")
            if not step.get("maxRunCount")
        ]

    def of(self, player: str | None, phase: str = "") -> list[Element]:
        """The steps of one player, or of all, in the phase that ends their names."""
        return [step for step in self.all() if player in (None, step.get("player")) and _is_in(step, phase)]

    def round_end(self) -> Element:
        ends = [
            step for step in self.all() if step.get("delegate") == self.delegate("EndRound", "End of round")
        ]
        return ends[-1] if ends else self.new("endRoundStep", "EndRound", "End of round", None)

    def new(self, name: str, delegate: str, display: str, player: str | None, **properties: bool) -> Element:
        """A step at the end of the sequence, for the caller to move. `name` is made unique at its front."""
        name = plain_letters(name)
        if len(name) > 2 * _KEPT_AT_EACH_END:
            name = name[:_KEPT_AT_EACH_END] + name[-_KEPT_AT_EACH_END:]
        name = identifier(name)
        document, taken = self._document, set(self._document.names("gamePlay/sequence/step"))
        names = (f"{name[0]}{number or ''}{name[1:]}" for number in range(len(taken) + 1))
        unique = document.new_id(next(each for each in names if each not in taken))
        step = document.add(
            "gamePlay/sequence", "step", name=unique, delegate=self.delegate(delegate, display)
        )
        if player is not None:
            step.set("player", player)
        step.set("display", display)
        self.set_properties(step, properties)
        return step

    def silent(self, label: str, player: str) -> Element:
        """A step in which nothing happens but its triggers."""
        return self.new(f"{label}{SILENT}", "TechActivation", "Events", player)

    def silent_move(self, label: str, player: str, **properties: bool) -> Element:
        """A move phase in which nothing can move, for what the engine does at the start and end of one."""
        return self.new(f"{label}{SILENT}", "Move", "Readying", player, **(_IDLE_MOVE | properties))

    def bonus_movement_step(self, move: Element) -> Element:
        """A silent step just before a move, where units get their bonus movement in its place."""
        if move not in self._bonus_steps:
            label = f"{move.get('name')}Ready"
            self._bonus_steps[move] = self.silent_move(label, move.get("player", ""), giveBonusMovement=True)
            move.addprevious(self._bonus_steps[move])
            self.set_properties(move, {"giveBonusMovement": False})
            self._document.switch_on("Units May Give Bonus Movement")
        return self._bonus_steps[move]

    @property
    def has_bonus_steps(self) -> bool:
        return bool(self._bonus_steps)

    def set_properties(self, step: Element, properties: Mapping[str, bool]) -> None:
        for name, value in properties.items():
            for old in step.findall(f"stepProperty[@name='{name}']"):
                step.remove(old)
            self._document.add(step, "stepProperty", name=name, value=value)

    def delegate(self, kind: str, display: str) -> str:
        """Its name in this game, which gets one if it has none."""
        for delegate in self._document.root.iterfind("gamePlay/delegate"):
            if delegate.get("javaClass", "").rpartition(".")[2] == f"{kind}Delegate":
                return delegate.get("name", "")
        name = self._document.new_id(DELEGATE_NAMES[kind])
        self._document.add(
            "gamePlay", "delegate", name=name, javaClass=f"{PACKAGE}.{kind}Delegate", display=display
        )
        return name


def _is_in(step: Element, phase: str) -> bool:
    name = step.get("name", "")
    return name.endswith(phase) and not (phase == "CombatMove" and name.endswith("NonCombatMove"))
