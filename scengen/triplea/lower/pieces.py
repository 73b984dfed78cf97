"""The engine's unit types. One unit of the game may need several, since few of its rules can tell owners apart."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from scengen.triplea.attachment import Attachment, Value, joined, option_value
from scengen.triplea.document import SUPPORT, TECH_ABILITY, UNIT, Document

Owner = str | None
"""A power, by the game's name for it; None is the neutrals."""
MINOR = "minor"
"""The role of a minor nation's types."""


@dataclass(frozen=True)
class Piece:
    name: str
    owners: tuple[Owner, ...]
    unit: str | None = None
    """What it is in the game. Buildings and markers are nothing there."""
    picture: str | None = None
    """None where the imported map has its own, under `look_alike`."""
    look_alike: str | None = None
    role: str = ""
    """What sets it apart from the ordinary type of its unit and owner, such as `minor`."""
    badge: str = ""
    colour: str | None = None
    tooltip: str = ""
    tab: str = "Buildings"
    """Where the purchase window shows it, if it is no unit of the game."""


class Pieces:
    def __init__(self, document: Document) -> None:
        self._document = document
        self.by_name: dict[str, Piece] = {}

    def register(self, piece: Piece) -> None:
        self.by_name[piece.name] = piece

    def create(self, piece: Piece, **options: Value) -> str:
        """A new type, named as like `piece.name` as can be."""
        name = self._document.new_file_id(piece.name)
        self._document.add("unitList", "unit", name=name)
        self.register(replace(piece, name=name))
        self.options(name).set(**options)
        return name

    def twin(self, original: str, piece: Piece) -> str:
        """A new type that does what the original does, and is supported and improved as that is."""
        document = self._document
        source = self.by_name[original]
        name = document.new_file_id(piece.name)
        document.add("unitList", "unit", name=name)
        look_alike = source.look_alike or original
        self.register(
            replace(piece, name=name, unit=source.unit, picture=source.picture, look_alike=look_alike)
        )
        document.copy_attachment(UNIT, self.options(original), name)
        for support in document.attachments(SUPPORT):
            if original in (supported := (support.get("unitType") or "").split(":")):
                support.remove("unitType")
                support.add("unitType", joined((*supported, name)))
            if support.target == original:
                document.copy_attachment(SUPPORT, support, name)
        for ability in document.attachments(TECH_ABILITY) if piece.role != MINOR else ():
            for option in list(ability.element):
                amount, _, improved = option_value(option).partition(":")
                if improved == original:
                    ability.add(option.get("name", ""), f"{amount}:{name}")
        return name

    def disown(self, name: str, owners: Iterable[Owner]) -> None:
        piece, gone = self.by_name[name], set(owners)
        self.register(replace(piece, owners=tuple(owner for owner in piece.owners if owner not in gone)))

    def options(self, name: str) -> Attachment:
        return self._document.attachment(UNIT, name)

    def require_one_of(self, name: str, types: Sequence[str]) -> None:
        """A new unit needs one of these where it is placed, as well as whatever it needed before."""
        options = self.options(name)
        others = [f"{each}:" for each in options.values("requiresUnits")] or [""]
        options.remove("requiresUnits")
        options.add("requiresUnits", *(each + one for each in others for one in types))

    def types(self, units: Iterable[str], owners: Iterable[Owner] | None = None) -> list[str]:
        """Every type of these units that one of the owners can have."""
        wanted, who = set(units), None if owners is None else set(owners)
        return [
            piece.name
            for piece in self.by_name.values()
            if piece.unit in wanted and (who is None or who.intersection(piece.owners))
        ]

    def type_of(self, unit: str, owner: Owner, role: str = "") -> str:
        return next(name for name in self.types([unit], [owner]) if self.by_name[name].role == role)

    def counterpart(self, piece: Piece, unit: str) -> str:
        """The type of another unit that goes with this one: its owner's, and a minor nation's if it is."""
        types = self.types([unit], piece.owners[:1]) or self.types([unit])
        return next((name for name in types if self.by_name[name].role == piece.role), types[0])

    def with_role(self, *roles: str) -> list[str]:
        return [piece.name for piece in self.by_name.values() if piece.role in roles]
