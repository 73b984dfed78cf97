"""The further abilities of units."""
