"""The further abilities of units. They are lowered once every type of every unit exists."""
