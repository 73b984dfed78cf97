"""Each rule family, as tables, commands and steps on the hooks of the ordinary game."""
