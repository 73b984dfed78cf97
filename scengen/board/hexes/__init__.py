"""A board that is a grid of hexes."""
