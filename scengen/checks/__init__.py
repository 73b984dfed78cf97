"""Checks of maps and scenarios. Nothing is imported here, so that each check loads only what it uses."""
