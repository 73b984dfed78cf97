"""From a map's `drawing.yaml` to the outline of every space, and the borders that those outlines imply."""
