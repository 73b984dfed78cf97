"""A generated game as a file, and smaller games made from it."""

import copy
import tempfile
from pathlib import Path

import yaml
from PIL import Image

import scengen

OWN_PICTURE = "own.png"
MOST_CUTS = 8


class _Dumper(yaml.CSafeDumper):
    def ignore_aliases(self, data):
        return True


def as_yaml(game):
    return yaml.dump(
        game, Dumper=_Dumper, sort_keys=False, allow_unicode=True, default_flow_style=None, width=120
    )


def write(game, folder):
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "scenario.yaml").write_text(text := as_yaml(game), encoding="utf-8")
    if OWN_PICTURE in text:
        Image.new("RGB", (9, 5), "red").save(folder / OWN_PICTURE)
    return folder


def read(folder):
    return yaml.load((folder / "scenario.yaml").read_bytes(), yaml.CSafeLoader)


def errors_in(*paths):
    return [finding for finding in scengen.validate(*paths).findings if finding.severity == "error"]


def without(game, paths):
    game = copy.deepcopy(game)
    # From the end, so that deleting one item of a list does not move the next.
    for *way, last in sorted(
        set(paths), key=lambda path: [(isinstance(k, int), k) for k in path], reverse=True
    ):
        container = game
        for key in way:
            container = container[key]
        del container[last]
    return game


def without_faulty_entries(game, errors):
    """What a hurried designer does: deletes whatever the errors point at."""
    tree = yaml.compose(as_yaml(game), yaml.CSafeLoader)
    paths = [
        _path_to(tree, (error.at.line - 1, (error.at.column or 1) - 1)) for error in errors if error.at.line
    ]
    return without(game, filter(None, paths))


def without_errors(game):
    """The game itself if it is valid, or if deleting its faulty entries does not make it so."""
    cut = game
    with tempfile.TemporaryDirectory() as folder:
        for _ in range(MOST_CUTS):
            if not (errors := errors_in(write(cut, Path(folder)))):
                return cut
            cut = without_faulty_entries(cut, errors)
    return game


def _path_to(node, position):
    def holds(first, last):
        start, end = first.start_mark, last.end_mark
        return (start.line, start.column) <= position < (end.line, end.column)

    if isinstance(node, yaml.MappingNode):
        children = [(key.value, key, value) for key, value in node.value]
    else:
        children = (
            [(i, item, item) for i, item in enumerate(node.value)] if isinstance(node.value, list) else []
        )
    return next(((key, *_path_to(last, position)) for key, first, last in children if holds(first, last)), ())


def smallest(game, still_fails):
    """Deletes entries, the outer ones first, for as long as the game fails in the same way.

    Hypothesis can shrink too, but takes thousands of builds where this takes dozens.
    """

    def shrink(path):
        nonlocal game
        node = game
        for key in path:
            node = node[key]
        keys = list(node) if isinstance(node, dict) else range(len(node)) if isinstance(node, list) else []
        for key in reversed(keys):
            if still_fails(smaller := without(game, [(*path, key)])):
                game = smaller
            else:
                shrink((*path, key))

    before = None
    while game != before:
        before = game
        shrink(())
    return game
