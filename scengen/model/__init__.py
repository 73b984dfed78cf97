"""The typed form of maps and scenarios."""
