"""What a designer says to one engine in that engine's own terms. It means nothing to the core."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

from scengen.ruleset.node import Node

Subject = Literal["game", "unit", "space", "power"]


@dataclass(frozen=True)
class RawAttachment(Node):
    java_class: str
    name: str
    on: str
    options: Mapping[str, tuple[str, ...]]


@dataclass(frozen=True)
class ForTripleA(Node):
    clause: str
    subject: Subject
    name: str
    settings: Mapping[str, tuple[str, ...]]
    """The game's properties, or the options of anything else."""
    attachments: tuple[RawAttachment, ...]


@dataclass(frozen=True)
class ForVassal(Node):
    clause: str
    subject: Subject
    name: str
    properties: Mapping[str, str]
    traits: tuple[tuple[str, str], ...]
    """The definition and starting state of each."""
