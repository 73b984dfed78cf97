"""A game as it was read: its sources, their typed model, and the ruleset that they mean."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from scengen.game.declaring import game_name
from scengen.game.elaborating import elaborate
from scengen.game.scenario import Scenario
from scengen.loader.locating import is_bundled
from scengen.loader.sources import Sources
from scengen.loader.variants import Variant
from scengen.model.board_map import BoardMap
from scengen.ruleset import Ruleset
from scengen.ruleset.declarations import Opaque


@dataclass(frozen=True, eq=False)
class Game:
    scenario: Scenario
    sources: Sources
    opaque: Opaque | None = None
    """What the YAML of an imported game does not say. Only the importer can read that, and adds it."""

    @cached_property
    def ruleset(self) -> Ruleset:
        return elaborate(self.scenario, self.sources, self.opaque)

    @property
    def name(self) -> str:
        return game_name(self.sources)

    @property
    def title(self) -> str:
        return self.ruleset.title

    @property
    def variants(self) -> list[Variant]:
        return self.sources.variants

    @property
    def map(self) -> BoardMap:
        return self.scenario.map

    @property
    def map_folder(self) -> Path:
        return self.sources.map_folder

    @property
    def renamed_spaces(self) -> dict[str, str]:
        """Its own names for spaces of a bundled map, whose board has the old ones."""
        return self.scenario.renamed.spaces if is_bundled(self.map_folder) else {}

    @property
    def is_imported(self) -> bool:
        return self.scenario.imported is not None
