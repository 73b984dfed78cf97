"""VASSAL: writing a game as a module, and checking other people's."""
