"""Writing Java properties files."""

from collections.abc import Mapping

import javaproperties


def properties_bytes(entries: Mapping[str, str]) -> bytes:
    return javaproperties.dumps(entries, timestamp=False).encode("ascii")
