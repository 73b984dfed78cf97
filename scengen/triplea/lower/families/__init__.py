"""Each rule family, as options and triggers. Every `lower` states what the engine makes of its clauses."""
