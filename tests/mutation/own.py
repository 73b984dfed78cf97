"""Our own map for mutation testing. Run as a program, this records what today's TripleA says of its edits."""

import json
import tempfile
from pathlib import Path

import yaml

from tests.findings.cases import write_files
from tests.mutation.__main__ import verdicts
from tests.mutation.edits import Specimen
from tests.mutation.judge import judging

RECORD = Path(__file__).with_name("verdicts.json")


def own_specimen(folder):
    write_files(yaml.safe_load(RECORD.with_name("game.yaml").read_text(encoding="utf-8")), folder / "example")
    return Specimen(folder / "example", folder / "example/map/games/game.xml")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch, judging() as judge:
        rows = [
            [*edit, verdict == "ok"]
            for *edit, verdict in verdicts(judge, own_specimen(Path(scratch)), 200, 1)
        ]
    RECORD.write_text("[\n" + ",\n".join(map(json.dumps, rows)) + "\n]\n", encoding="utf-8")
