"""AI games in the real TripleA, and what they say about a rule set."""
