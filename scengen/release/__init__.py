"""The files of a release, and putting a game where TripleA finds it."""
