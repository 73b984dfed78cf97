"""TripleA: writing a game as a map folder, and reading and checking other people's."""
