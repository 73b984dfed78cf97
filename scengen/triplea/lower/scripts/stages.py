"""The moments at which scripts act. One that needs a later moment, or a player's answer, gets further steps."""

from collections.abc import Iterable
from functools import cached_property

from scengen.triplea.attachment import Element
from scengen.triplea.lower.logic import Routine
from scengen.triplea.lower.steps import after, before
from scengen.triplea.lower.target import Target


class Stage:
    """One silent step of the hidden player: the engine rolls for a trigger only in somebody's step."""

    def __init__(self, target: Target, name: str, number: int = 1, first: "Stage | None" = None) -> None:
        self._target = target
        self._name = name
        self._number = number
        self._first = first or self
        self._label = f"{name}{number if number > 1 else ''}"
        self.step = target.steps.silent(self._label, target.logic.hidden_player)
        self.makes_units = False
        self.is_in_mid_turn = False
        self._routines: list[Routine] = []
        self._tested_first: list[str] = []
        self._asked: set[str] = set()

    @cached_property
    def next(self) -> "Stage":
        following = Stage(self._target, self._name, self._number + 1, self._first)
        following.is_in_mid_turn = self.is_in_mid_turn
        self.step.addnext(following.step)
        return following

    @property
    def deciding(self) -> list[str]:
        """A moment just before its routines run, at which only notes may be made."""
        return before([self.step])

    @property
    def acting(self) -> list[str]:
        return after([self.step])

    @property
    def last(self) -> "Stage":
        return self.next.last if "next" in vars(self) else self

    def run(self, *routines: Routine, tested_first: str | None = None) -> None:
        """In order. `tested_first` is decided before any of the stage's routines has acted."""
        self._routines += routines
        self._tested_first += [tested_first] if tested_first else []

    def as_it_began(self, condition: str) -> str:
        """A condition that says, in this stage, whether another held as the moment began."""
        logic, first = self._target.logic, self._first
        if condition == logic.always:
            return condition
        first._tested_first.append(condition)
        if first is self:
            return condition
        held = logic.switch("held at first")
        first.run(
            logic.routine(
                "held at first", logic.turn(held), only_if=logic.each(condition, logic.none_of(held))
            ),
            logic.routine(
                "held at first",
                logic.turn(held, on=False),
                only_if=logic.each(held, logic.none_of(condition)),
            ),
        )
        return held

    def begin_anew(self) -> "Stage":
        """A later stage that is a moment of its own, after all that has been put into this one so far."""
        later = self.last.next
        later._first = later
        return later

    def defer(self, label: str, routines: Iterable[Routine]) -> Routine:
        """A routine that has these run in the next stage."""
        logic = self._target.logic
        due = logic.switch(f"{label} is due")
        self.next.run(logic.routine(label, logic.turn(due, on=False), then=routines, only_if=due))
        return logic.routine(f"{label} follows", logic.turn(due))

    def ask(self, power: str, display: str = "Your choice") -> None:
        """Lets the power press its buttons just before this stage. The step is skipped when it has none."""
        if power not in self._asked:
            self._asked.add(power)
            player = self._target.player(power)
            name = f"{self._label}{player}UserActions"
            self.step.addprevious(self._target.buttons.step(name, display, player))

    def finish(self) -> None:
        logic = self._target.logic
        if self._routines:
            condition = logic.any_of(logic.always, *self._tested_first)
            logic.trigger("The rules", self.acting, condition, then=self._routines)
        if "next" in vars(self):
            self.next.makes_units |= self.makes_units
            self.next.finish()
        elif self.makes_units and not self.is_in_mid_turn:
            # A trigger's units arrive with no movement left. The end of a turn gives it back by itself.
            self.step.addnext(self._rest())

    def _rest(self) -> Element:
        return self._target.steps.silent_move(
            f"{self._label}Muster", self._target.logic.hidden_player, resetUnitStateAtEnd=True
        )
