"""Cutting the board along every line at once, and giving each piece to one space.

Since every piece has exactly one owner, gaps and overlaps cannot arise.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

import shapely
from shapely import MultiPolygon, Polygon
from shapely.geometry.base import BaseGeometry

from scengen.board.drawing.geography.claims import ISLET, Holding
from scengen.board.drawing.geography.pane import Pane
from scengen.board.drawing.geography.sea import RuledSea
from scengen.board.drawing.planar import area_of, contacts, faces_between

SIMPLIFICATION = 1.8  # pixels


class Owner(NamedTuple):
    """A space. With no name it is scenery, or closed water."""

    name: str | None
    sea: bool


def overlay(
    holdings: Sequence[Holding], land: MultiPolygon, sea: RuledSea, pane: Pane
) -> dict[Owner, MultiPolygon]:
    """Each owner's part of the board, in the recipe's order. An owner that gets nothing is left out."""
    lines = [land.boundary, *sea.lines, *(holding.shape.boundary for holding in holdings)]
    pieces = _Pieces(faces_between(lines, shapely.box(*pane.box)), land, pane)
    bids: list[tuple[Owner, BaseGeometry]] = [(Owner(held.name, False), held.shape) for held in holdings]
    bids += [(Owner(water.name, True), water.shape) for water in sea.waters]
    for owner, shape in bids:
        pieces.claim(owner, shape)
    for _ in range(2):  # an islet in a filled lake becomes a scrap only once the lake has an owner
        pieces.release_scraps()
        pieces.absorb(lambda piece, owner: owner.sea != pieces.dry[piece])
    # What is left has no neighbour of its own kind: a pond, or a rock that a channel cut off.
    pieces.absorb(lambda piece, owner: True)

    faces: dict[Owner, list[Polygon]] = defaultdict(list)
    for piece, owner in sorted(pieces.owners.items()):
        faces[owner].append(pieces.faces[piece])
    owners = [owner for owner in dict.fromkeys(owner for owner, _ in bids) if owner in faces]
    dissolved = [shapely.union_all(faces[owner]) for owner in owners]
    simple = shapely.coverage_simplify(dissolved, SIMPLIFICATION, simplify_boundary=False)
    return {owner: area_of(shapely.normalize(shape)) for owner, shape in zip(owners, simple, strict=True)}


class _Pieces:
    def __init__(self, faces: list[Polygon], land: MultiPolygon, pane: Pane) -> None:
        self.faces = faces
        points = shapely.point_on_surface(faces)
        self.points = shapely.STRtree(points)
        self.dry: list[bool] = shapely.contains(land, points).tolist()
        self.borders = contacts(faces, pane.box.width if pane.wraps else None)
        self.owners: dict[int, Owner] = {}

    def claim(self, owner: Owner, shape: BaseGeometry) -> None:
        for piece in self.points.query(shape, "contains").tolist():
            if self.dry[piece] != owner.sea:
                self.owners.setdefault(piece, owner)

    def release_scraps(self) -> None:
        """Take from each owner the detached bits that would make borders which no player can see."""
        blocks: dict[Owner, list[list[int]]] = defaultdict(list)
        for block in self._blocks(self.owners, self.owners.get):
            blocks[self.owners[block[0]]].append(block)
        scraps: list[int] = []
        for owner, own in blocks.items():
            own.sort(key=self._area, reverse=True)
            for block in own[1 if owner.name else 0 :]:
                if (owner.sea and owner.name) or (self._area(block) < ISLET and self._adjoins_rival(block)):
                    scraps += block
        for piece in scraps:
            del self.owners[piece]

    def absorb(self, may_join: Callable[[int, Owner], bool]) -> None:
        """Give each free piece to the neighbour with which it shares the longest border."""
        free = [piece for piece in range(len(self.faces)) if piece not in self.owners]
        # A bay goes whole to one zone; land goes piece by piece, so a shore goes to the territory behind it.
        waiting = self._blocks(free, lambda piece: piece if self.dry[piece] else None)
        while waiting:
            still_waiting = []
            for block in waiting:
                votes: Counter[Owner] = Counter()
                for piece in block:
                    for other, length in self.borders[piece].items():
                        if other in self.owners and may_join(piece, self.owners[other]):
                            votes[self.owners[other]] += round(length * 100)
                if votes:
                    self.owners.update(dict.fromkeys(block, votes.most_common(1)[0][0]))
                else:
                    still_waiting.append(block)
            if len(still_waiting) == len(waiting):
                return
            waiting = still_waiting

    def _area(self, block: list[int]) -> float:
        return sum(self.faces[piece].area for piece in block)

    def _adjoins_rival(self, block: list[int]) -> bool:
        owner = self.owners[block[0]]
        neighbours = {self.owners.get(other) for piece in block for other in self.borders[piece]}
        return any(other and other != owner and other.sea == owner.sea for other in neighbours)

    def _blocks(self, pieces: Iterable[int], kind: Callable[[int], object]) -> list[list[int]]:
        """Group pieces of one kind that hang together."""
        left = set(pieces)
        blocks = []
        for first in sorted(left):
            if first not in left:
                continue
            left.remove(first)
            block = [first]
            for piece in block:
                joined = [
                    other for other in self.borders[piece] if other in left and kind(other) == kind(first)
                ]
                left.difference_update(joined)
                block += joined
            blocks.append(block)
        return blocks
