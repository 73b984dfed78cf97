"""The core: a game's rules, frozen, with every name resolved, and with no word of YAML or of any engine."""

from scengen.ruleset.ruleset import Ruleset

__all__ = ["Ruleset"]
