"""Events, standing rules and cards. Each word of their vocabulary is lowered once, here."""
