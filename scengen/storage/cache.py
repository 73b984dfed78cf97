"""A cache on disk for results that are slow to make. Losing or damaging it costs only time."""

import contextlib
import hashlib
import os
import time
from collections.abc import Callable
from functools import lru_cache
from pathlib import Path

from platformdirs import user_cache_dir

from scengen.storage.output import write_file

_LARGEST_CACHE = 512 * 2**20
_SECONDS_BETWEEN_SWEEPS = 60
_DIGEST_SIZE = hashlib.sha256().digest_size


def cache_folder() -> Path:
    """The folder that `SCENGEN_CACHE` names, or the platform's usual one."""
    return Path(os.environ.get("SCENGEN_CACHE") or user_cache_dir("scengen", appauthor=False))


def cached(kind: str, key: bytes, make: Callable[[], bytes]) -> bytes:
    """The result of `make`, from disk if it was made before. `key` must cover all that it depends on."""
    folder = cache_folder() / "results"
    path = folder / f"{kind}-{hashlib.sha256(key).hexdigest()[:32]}"
    with contextlib.suppress(OSError):
        stored = path.read_bytes()
        digest, result = stored[:_DIGEST_SIZE], stored[_DIGEST_SIZE:]
        if hashlib.sha256(result).digest() == digest:
            with contextlib.suppress(OSError):
                path.touch()
            return result
    result = make()
    with contextlib.suppress(OSError):
        write_file(path, hashlib.sha256(result).digest() + result)
        _forget_oldest(folder, int(time.monotonic() / _SECONDS_BETWEEN_SWEEPS))
    return result


@lru_cache(maxsize=1)
def _forget_oldest(folder: Path, _period: int) -> None:
    entries = [(path.stat(), path) for path in folder.iterdir()]
    kept = 0
    for status, path in sorted(entries, key=lambda entry: -entry[0].st_mtime):
        kept += status.st_size
        if kept > _LARGEST_CACHE:
            path.unlink(missing_ok=True)
