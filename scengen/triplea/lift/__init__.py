"""TripleA games as sources: lifted into the model as far as it goes, and kept as they are beyond that."""
