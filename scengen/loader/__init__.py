"""Reading YAML with the position of every value, finding sources, and applying variants."""
