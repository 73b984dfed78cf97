"""Reads the cases in `cases/`, and runs one through the command line.

A case is named after its finding code, with a few words after a comma if the code has several. It has:

    from:   the bases in `bases.yaml` whose files it starts with
    engine: present if the command needs TripleA
    run:    commands and further files, in order; the last command, `validate .` by default, reports the finding
    FILE:   new content, `null` to delete the file, or `{old text: new text}`, where `+` as the old text appends

`«this¦that»` stands for `this` in the faulty input, and for `that` in its near miss.
"""

import io
import re
import shlex
from dataclasses import dataclass
from pathlib import Path

import yaml
from click.testing import CliRunner
from PIL import Image, ImageDraw

from scengen.cli import main
from scengen.storage.archive import zip_bytes

HERE = Path(__file__).parent
_CHOICE = re.compile("«(.*?)¦(.*?)»", re.DOTALL)


class _Loader(yaml.CSafeLoader):
    """Knows `!picture [width, height, dark lines...]`, `!bytes`, `!zip` and `!repeat [count, text]`."""


def _picture(loader, node):
    width, height, *lines = loader.construct_sequence(node, deep=True)
    picture, saved = Image.new("RGB", (width, height), "#e4d6a7"), io.BytesIO()
    for line in lines:
        ImageDraw.Draw(picture).line(line, "black", 4)
    picture.save(saved, "PNG")
    return saved.getvalue()


def _repeat(loader, node):
    count, text = loader.construct_sequence(node)
    return "".join(text.replace("#", str(number)) for number in range(count))


_Loader.add_constructor("!picture", _picture)
_Loader.add_constructor("!repeat", _repeat)
_Loader.add_constructor("!bytes", lambda _, node: node.value.encode("latin-1"))
_Loader.add_constructor(
    "!zip",
    lambda loader, node: zip_bytes({n: text.encode() for n, text in loader.construct_mapping(node).items()}),
)
BASES = yaml.load((HERE / "bases.yaml").read_text(encoding="utf-8"), _Loader)


@dataclass(frozen=True)
class Case:
    name: str
    faulty: dict
    near_miss: dict

    @property
    def code(self):
        return self.name.partition(",")[0]


def read_cases():
    for path in sorted((HERE / "cases").glob("*.yaml")):
        text = path.read_text(encoding="utf-8")
        faulty, sound = (yaml.load(_CHOICE.sub(side, text), _Loader) for side in (r"\1", r"\2"))
        yield from (Case(name, faulty[name], sound[name]) for name in faulty)


def write_files(entry, folder):
    for base in entry.get("from", "").split():
        write_files(BASES[base], folder)
    for name, content in entry.items():
        if name not in ("from", "run", "engine"):
            _write(folder / name, content)


def _write(path, content):
    if content is None:
        path.unlink()
        return
    if isinstance(content, dict):
        text = path.read_text(encoding="utf-8")
        for old, new in content.items():
            assert old == "+" or old in text, f"{path.name} has no {old!r}"
            text = f"{text}{new}\n" if old == "+" else text.replace(old, new, 1)
        content = text
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content if isinstance(content, bytes) else content.encode("utf-8"))


def run(entry, folder):
    """The result of the entry's last command. `folder` must be the current one."""
    write_files(entry, folder)
    commands = entry.get("run", "validate .")
    *earlier, last = commands if isinstance(commands, list) else [commands]
    for step in earlier:
        if isinstance(step, dict):
            write_files(step, folder)
        else:
            result = _invoke(step)
            assert result.exit_code == 0, result.output
    return _invoke(last)


def _invoke(command):
    return CliRunner().invoke(main, shlex.split(command), catch_exceptions=False)
