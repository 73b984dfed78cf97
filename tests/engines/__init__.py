"""Tests that drive the real TripleA and VASSAL."""

import os

import pytest


def missing_engine(message):
    """Skip the test and say how to get the engine. In CI the engines must be there."""
    if os.environ.get("CI"):
        pytest.fail(message, pytrace=False)
    pytest.skip(message)
