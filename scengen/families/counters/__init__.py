"""The rule families of games of counters and blocks."""
