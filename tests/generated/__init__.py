"""Whole games written by Hypothesis from the model. Whatever `validate` passes must build and play."""
