"""Playtests on a real Dask scheduler and its workers, all on loopback."""

import json
import os
import subprocess
import sys
import time
import zipfile

import distributed
import pytest

import scengen
from scengen.triplea.engine.installation import TELLTALES
from tests.engines.triplea.installation import find_installation
from tests.games import STRAIT

pytestmark = pytest.mark.engine
LOCAL = ("--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0")


class Cluster:
    def __init__(self, folder):
        self.folder, self.processes = folder, []
        self.start("scheduler", "--port", "0", "--scheduler-file", "scheduler.json")
        note = folder / "scheduler.json"
        while not (note.exists() and note.read_text().endswith("}")):
            assert self.processes[0].poll() is None
            time.sleep(0.1)
        self.address = json.loads(note.read_text())["address"]

    def start(self, *words, **environment):
        command = [sys.executable, "-m", "dask", *words, *LOCAL]
        self.processes.append(subprocess.Popen(command, cwd=self.folder, env=os.environ | environment))
        return self.processes[-1]

    def worker(self, **environment):
        return self.start("worker", self.address, "--nthreads", "1", "--no-nanny", **environment)


@pytest.fixture
def cluster(tmp_path):
    find_installation()
    started = Cluster(tmp_path)
    yield started
    for process in started.processes:
        process.kill()
        process.wait()


def test_a_lost_worker_loses_no_game_and_counts_none_twice(cluster, tmp_path):
    doomed, _ = cluster.worker(), cluster.worker()
    busy_at_the_kill = []
    with distributed.Client(cluster.address, set_as_default=False) as watcher:
        watcher.wait_for_workers(2, timeout=120)

        def progress(_stage, done):
            if done and not busy_at_the_kill:
                busy_at_the_kill.extend(map(bool, watcher.processing().values()))
                doomed.kill()

        played = scengen.playtest(
            STRAIT, games=5, rounds=1, scheduler=cluster.address, out=tmp_path, progress=progress
        )
        assert (busy_at_the_kill, len(watcher.nthreads())) == ([True, True], 1)
    ids = [json.loads(line)["id"] for line in played.results.read_text().splitlines()]
    assert (played.summary.finished, len(ids), len(set(ids))) == (5, 5, 5)


def test_a_worker_with_another_engine_plays_nothing(cluster, tmp_path):
    with zipfile.ZipFile(tmp_path / "other.jar", "w") as jar:
        jar.writestr(TELLTALES["current"], bytes(8))
    cluster.worker(SCENGEN_TRIPLEA=str(tmp_path / "other.jar"))
    with pytest.raises(scengen.NotFoundError, match="install the same on both"):
        scengen.playtest(STRAIT, games=1, scheduler=cluster.address, out=tmp_path)
    assert not list(tmp_path.rglob("games.jsonl"))


def test_an_address_that_is_none_is_named(tmp_path):
    find_installation()
    with pytest.raises(scengen.NotFoundError, match="no Dask scheduler answers at tpc://"):
        scengen.playtest(STRAIT, games=1, scheduler="tpc://127.0.0.1:1", out=tmp_path)
