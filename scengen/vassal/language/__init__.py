"""A small language of steps and expressions that compiles to VASSAL's piece traits.

Nothing here knows about wargames. It keeps the engine's traps in one place, so that a rule reads as a rule.
"""
