"""Tries numbered games, and groups the failures by cause.

    python -m tests.generated FOLDER --valid 2000 --engines 200

FOLDER keeps a record of each game, and the sources of those that failed. A run that is stopped goes on from there.
"""

import argparse
import contextlib
import itertools
import json
import shutil
import signal
import statistics
import tempfile
from collections import Counter
from functools import cached_property, partial
from pathlib import Path

from tests.engines.triplea.harness import TripleA
from tests.engines.triplea.installation import find_installation
from tests.generated import playing, source, trial
from tests.generated.strategy import numbered_game

MOST_SECONDS = 20


class TooSlowError(Exception):
    """A stage has used up its processor time."""


@contextlib.contextmanager
def time_limit():
    """Processor time, so that a busy machine fails no game."""

    def stop(*_):
        raise TooSlowError

    signal.signal(signal.SIGPROF, stop)
    signal.setitimer(signal.ITIMER_PROF, MOST_SECONDS)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)


class Bench:
    """A scratch folder, and one TripleA for all games. VASSAL holds only one module in a process."""

    def __init__(self, cleanup):
        self._cleanup = cleanup
        self.scratch = Path(cleanup.enter_context(tempfile.TemporaryDirectory(prefix="scengen-generated-")))

    @cached_property
    def triplea(self):
        installation = find_installation()
        for name in ("classes", "home"):
            (self.scratch / name).mkdir()
        installation.compile_driver(self.scratch / "classes")
        engine = TripleA(installation, self.scratch / "classes", self.scratch / "home")
        return self._cleanup.enter_context(contextlib.closing(engine))

    def attempt(self, game, stages, *, cutting=True):
        """The record of one game. Its source, as it was last tried, is left in `folder`."""
        shutil.rmtree(self.folder.parent, ignore_errors=True)
        record = {"valid": False, "passed": [], "failures": {}}
        with _noting(record):
            with time_limit():
                if not cutting and trial.located_errors(source.write(game, self.folder)):
                    return record
                valid = trial.valid_part(game, self.folder)
            record |= {"valid": valid is not None, "as_drawn": valid is game}
            if valid is None or stages == ["validate"]:
                return record
            with time_limit():
                built = trial.build(valid, self.folder, self.folder.with_name("out"))
            record["passed"].append("build")
            steps = {
                "rules": time_limit()(trial.check_rules),
                "output": trial.check_output,
                "triplea": lambda built: playing.play_in_triplea(built, self.triplea),
                "vassal": playing.play_in_vassal,
            }
            for name in (name for name in steps if name in stages):
                with _noting(record):
                    steps[name](built)
                    record["passed"].append(name)
            record |= {"seconds": round(built.seconds, 2), "warnings": built.warnings}
        return record

    @property
    def folder(self):
        return self.scratch / "trial" / "game"


@contextlib.contextmanager
def _noting(record):
    try:
        yield
    except trial.BrokenGameError as failure:
        record["failures"][failure.cause] = str(failure)


def run(bench, options, records):
    done = {record["number"] for record in records}
    for number in (number for number in itertools.count(options.first) if number not in done):
        valid = sum(record["valid"] for record in records)
        if valid >= options.valid:
            return
        is_played = (
            sum(r["valid"] and r["played"] for r in records) * options.valid < (valid + 1) * options.engines
        )
        stages = ["rules", "output", *(options.played_in if is_played else ())]
        record = {"number": number, "played": is_played} | bench.attempt(numbered_game(number), stages)
        if failures := record["failures"]:
            kept = shutil.copytree(bench.folder, options.folder / str(number), dirs_exist_ok=True)
            (kept / "failure.txt").write_text("\n\n".join(failures.values()), encoding="utf-8")
            print(number, *failures, sep="  ", flush=True)
        records.append(record | {"failures": list(failures)})
        with (options.folder / "records.jsonl").open("a", encoding="utf-8") as log:
            print(json.dumps(records[-1]), file=log)


def retry(bench, folder, stages, *, shrink):
    """Tries a kept game again. With `shrink`, prints the smallest game that fails for the same first cause."""
    game = source.read(folder)
    record = bench.attempt(game, stages, cutting=False)
    print(
        f"{folder}:",
        *record["failures"].values() or ["passes" if record["valid"] else "is refused"],
        flush=True,
    )
    for cause in list(record["failures"])[: int(shrink)]:
        print(source.as_yaml(source.smallest(game, partial(_fails_for, bench, cause))))


def _fails_for(bench, cause, game):
    return cause in bench.attempt(game, [cause.partition(":")[0]], cutting=False)["failures"]


def summary(records):
    valid = [record for record in records if record["valid"]]
    seconds = [record["seconds"] for record in valid if "seconds" in record] or [0]
    yield f"{len(records)} games: {len(valid)} valid, {sum(record['as_drawn'] for record in valid)} of them as drawn"
    yield f"passed: {dict(Counter(stage for record in records for stage in record['passed']))}"
    yield f"seconds to build: median {statistics.median(seconds):.2f}, longest {max(seconds):.2f}"
    yield f"warnings on the output: {dict(Counter(code for record in valid for code in record.get('warnings', ())))}"
    for cause, count in Counter(cause for record in records for cause in record["failures"]).most_common():
        numbers = [record["number"] for record in records if cause in record["failures"]]
        yield f"{count:5}  {cause}  {numbers[:6]}"


def main():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("folder", type=Path, help="outside the repository")
    parser.add_argument("--first", type=int, default=0, help="the number of the first game")
    parser.add_argument("--valid", type=int, default=100, help="how many valid games to build")
    parser.add_argument("--engines", type=int, default=0, help="how many of those to play")
    choices = ["triplea", "vassal"]
    parser.add_argument("--played-in", nargs="*", choices=choices, default=choices, help="where those go")
    parser.add_argument("--retry", nargs="+", metavar="NUMBER", help="try these kept games again instead")
    parser.add_argument(
        "--shrink", action="store_true", help="with --retry: print the smallest that still fails"
    )
    options = parser.parse_args()
    options.folder.mkdir(parents=True, exist_ok=True)
    log = options.folder / "records.jsonl"
    records = (
        [json.loads(line) for line in log.read_text(encoding="utf-8").splitlines()] if log.exists() else []
    )
    with contextlib.ExitStack() as cleanup:
        bench = Bench(cleanup)
        if options.retry:
            stages = ["rules", "output", *(options.played_in if options.engines else ())]
            for number in options.retry:
                retry(bench, options.folder / number, stages, shrink=options.shrink)
            return 0
        run(bench, options, records)
    print(*summary(records), sep="\n")
    return int(any(record["failures"] for record in records))


if __name__ == "__main__":
    raise SystemExit(main())
