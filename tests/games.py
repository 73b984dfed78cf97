"""Builds the games that tests play, once for each test process."""

import functools
import hashlib
import tempfile
import textwrap
from pathlib import Path

from scengen import build

STRAIT = Path(__file__).parent / "fixtures" / "strait"
PLAIN = STRAIT.with_name("plain")
_SCRATCH = tempfile.TemporaryDirectory(prefix="scengen-tests-")


def variant(text):
    """A variant file that holds this YAML."""
    name = f"v{hashlib.sha256(text.encode()).hexdigest()[:6]}"
    path = Path(_SCRATCH.name) / f"{name}.yaml"
    path.write_text(f"format: 1\n{textwrap.dedent(text)}", encoding="utf-8")
    return path


@functools.cache
def built(target, scenario, *variants):
    """The TripleA map folder, or the module."""
    out = tempfile.mkdtemp(dir=_SCRATCH.name)
    return build(scenario, variants, targets=[target], out=out).paths[0]


COMBINATIONS = [
    ("advanced-europe-1941", ("vichy-fleet", "harsh-weather", "sea-mines")),
    ("world-tactics", ("soviet-truce", "axis-head-start")),
    ("road-to-war", ("armed-neutrals", "wonder-weapons", "three-sides", "five-players")),
    ("world-tactics", ("sea-mines", "event-cards")),
    ("advanced-europe-1941", ("stubborn-neutrals",)),
]
"""Between them, every bundled scenario and variant."""
