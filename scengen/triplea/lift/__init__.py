"""TripleA games as sources: lifted into the model as far as it goes, and kept as they are beyond that."""

from scengen.triplea.lift.facts import kept_facts
from scengen.triplea.lift.foreign import foreign_reader, read_foreign
from scengen.triplea.lift.original import source_files

__all__ = ["foreign_reader", "kept_facts", "read_foreign", "source_files"]
