"""A board from the provinces of the real world."""
