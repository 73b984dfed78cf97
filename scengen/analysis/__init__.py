"""What can be worked out from a ruleset without an engine: play by its scripts, chances, and what can never be."""
