"""Mutation testing of the validator, with today's TripleA as the judge. SCENGEN_TRIPLEA must name it.

python -m tests.mutation RECORD.json GAME.xml... [--each 100] [--seed 1]

For each game, edits are drawn until the engine has refused and accepted so many each. The verdicts are kept in the
record, so a second run needs no engine. The maps' files are changed and put back, so name copies.
"""

import argparse
import json
import random
from collections import Counter
from dataclasses import astuple
from pathlib import Path

from tests.mutation.edits import Edit, Specimen, edits
from tests.mutation.judge import judging
from tests.mutation.scoring import errors, new_errors, points_at


def verdicts(judge, specimen, each, seed):
    assert (complaint := judge(specimen)) == "ok", f"{specimen.game} does not load as it is: {complaint}"
    rows, counts = {}, Counter()
    for edit in edits(specimen, random.Random(seed)):
        if edit not in rows:
            with specimen.edited(edit):
                verdict = judge(
                    specimen, with_files=not edit.file.endswith(".xml") or edit.kind == "territory"
                )
            if counts[verdict == "ok"] < each:
                counts[verdict == "ok"] += 1
                rows[edit] = verdict
        if counts.total() == 2 * each:
            return [[*astuple(edit), verdict] for edit, verdict in rows.items()]
    raise AssertionError("edits never end")


def specimen_of(game):
    return Specimen(next(folder for folder in game.parents if (folder / "map.yml").exists()), game)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("record", type=Path)
    parser.add_argument("games", type=Path, nargs="+")
    parser.add_argument("--each", type=int, default=100)
    parser.add_argument("--seed", type=int, default=1)
    asked = parser.parse_args()
    record = json.loads(asked.record.read_text(encoding="utf-8")) if asked.record.exists() else {}
    specimens = {game.name: specimen_of(game.resolve()) for game in asked.games}
    if unjudged := [name for name in specimens if name not in record]:
        with judging() as judge:
            for name in unjudged:
                record[name] = verdicts(judge, specimens[name], asked.each, f"{asked.seed} {name}")
                asked.record.write_text(json.dumps(record, indent=0), encoding="utf-8")
    score = Counter()
    for name, specimen in specimens.items():
        before = errors(specimen)
        for *fields, verdict in record[name]:
            edit = Edit(*fields)
            found = new_errors(specimen, edit, before)
            if verdict == "ok":
                outcome = "accepted, with a new error" if found else "accepted"
            else:
                place = points_at(specimen, edit, found)
                outcome = (
                    f"refused, error at its {place}"
                    if place
                    else "refused, error elsewhere"
                    if found
                    else "refused, missed"
                )
            score[outcome] += 1
            if outcome not in ("accepted", "refused, error at its line"):
                said = f"{found[0].code} {found[0].at.line}: {found[0].message}" if found else ""
                print(
                    outcome,
                    name,
                    edit.line,
                    edit.kind,
                    edit.new.strip()[:200],
                    said,
                    verdict,
                    sep=" | ",
                    flush=True,
                )
    print(*(f"{count} {outcome}" for outcome, count in sorted(score.items())), sep="\n")


if __name__ == "__main__":
    main()
