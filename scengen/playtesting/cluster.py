"""Playing games on the workers of a Dask cluster."""

import importlib.metadata
import pickle
import secrets
from collections.abc import Iterator
from concurrent.futures import CancelledError
from dataclasses import replace
from typing import Any

from scengen.diagnostics import NotFoundError
from scengen.playtesting.playing import Series
from scengen.playtesting.records import Record
from scengen.triplea.engine.installation import find_installation

_SECONDS_TO_CONNECT = 10
_SECONDS_FOR_A_WORKER = 60


def play_on_cluster(series: Series, count: int, address: str) -> Iterator[Record]:
    """As they finish. Dask plays a lost worker's game again, and each task gives one record.

    Raises `NotFoundError` if there is no such cluster, or its workers have another engine.
    """
    try:
        import distributed
    except ImportError:
        raise NotFoundError("--scheduler needs Dask: install scengen[cluster]") from None
    dask: Any = distributed
    try:
        client = dask.Client(address, timeout=_SECONDS_TO_CONNECT, set_as_default=False)
    except (OSError, ValueError) as error:
        raise NotFoundError(f"no Dask scheduler answers at {address}: {error}") from None
    with client:
        try:
            client.wait_for_workers(1, timeout=_SECONDS_FOR_A_WORKER)
            # A task's result is made again if its worker is lost, and scattered data is not.
            sent = client.submit(bytes, pickle.dumps(series), key=f"game-{secrets.token_hex(6)}")
            wanted = _software()
            games = [client.submit(_play_one, sent, wanted, pure=False) for _ in range(count)]
            for game in dask.as_completed(games, loop=client.loop):
                yield game.result()
        except TimeoutError:
            raise NotFoundError(f"the scheduler at {address} has no worker: start one") from None
        except (dask.KilledWorker, CancelledError, ImportError, OSError) as error:
            remedy = "The finished games are kept, so mend it and run this again"
            raise NotFoundError(f"the cluster failed: {error}. {remedy}") from None


def _software() -> str:
    engine = find_installation()
    return f"scengen {importlib.metadata.version('scengen')} and TripleA {engine.api} ({engine.digest()})"


def _play_one(sent: bytes, wanted: str) -> Record:
    if (found := _software()) != wanted:
        raise NotFoundError(f"a worker has {found}, but this computer has {wanted}: install the same on both")
    series: Series = pickle.loads(sent)
    (record,) = replace(series, installation=find_installation()).play(1, 1)
    return record
