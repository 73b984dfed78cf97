"""A first scenario, or a first variant, to edit."""

import json
import os
import re
from pathlib import Path

from scengen.api.check import checked_game
from scengen.diagnostics import NotFoundError
from scengen.game.schema import json_schema
from scengen.storage.output import write_files

_TEMPLATES = Path(__file__).with_name("templates")


def new(folder: str | Path, *, base: str | Path | None = None) -> Path:
    """Write a small working scenario, or a variant of `base`, into a new folder. Gives the file to edit.

    Raises `NotFoundError` if the folder exists already or `base` does not, and `InputError` if `base` has errors.
    """
    folder = Path(folder)
    if folder.exists():
        raise NotFoundError(f"{folder} exists already, and was left alone: name a new folder")
    values: dict[str, str] = {"TITLE": re.sub(r"[-_\s]+", " ", folder.resolve().name).strip().capitalize()}
    files = {}
    if base is None:
        files["schema.json"] = json.dumps(json_schema(), indent=1).encode("ascii")
    else:
        game, _ = checked_game(base)
        reference = Path(os.path.relpath(base, folder)).as_posix() if Path(base).exists() else str(base)
        values |= {
            "BASE": reference,
            "POWER": game.ruleset.turn_order[0],
            "UNIT": next(iter(game.ruleset.units)),
        }
    template = (_TEMPLATES / ("scenario.yaml" if base is None else "variant.yaml")).read_text(
        encoding="utf-8"
    )
    text = re.sub("|".join(values), lambda word: json.dumps(values[word[0]], ensure_ascii=False), template)
    folder.parent.mkdir(parents=True, exist_ok=True)
    write_files(folder, files | {"scenario.yaml": text.encode("utf-8")})
    return folder / "scenario.yaml"
