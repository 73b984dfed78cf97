"""The cookbook's recipes, and the manual's page of them: `python -m tests.cookbook > docs/cookbook.md`."""

import functools
import re

import yaml

from scengen import list_rules
from scengen.ruleset.clauses import Level, weakest
from tests.conftest import REPOSITORY

FOLDER = REPOSITORY / "sources" / "cookbook" / "variants"
RECIPES = sorted(path.stem for path in FOLDER.glob("*.yaml"))
TOGETHER = [
    """national-unit national-price national-figures heavy-tanks marines generals tank-traps heavy-flak
    commandos heavy-bombers dreadnoughts step-losses missiles kamikaze captured-wagons burnt-depots paratroops trucks
    airfields dry-docks few-in-a-space one-flagship local-troops forts stables veterans late-bombers merchants upkeep
    submarines-slip-through research-tree optional-rule bids low-luck own-calendar snipers razing""",
    """stacking mountains marshes forests deserts rivers passes walls railways impassable-land seasonal-border
    national-objectives gifts loans trade inflation victory-cities anti-tank-guns harvest""",
    """land-opens steel fuel twelve-sided-dice buy-after-battles joint-turns short-battles tension-track years-bc
    last-round""",
    "turn-order lone-winner lend-lease",
]
"""All the recipes, in groups that do not get in each other's way."""
SUBJECTS = (
    "Each power's own units",
    "How units fight",
    "How units move",
    "Building units",
    "The map",
    "Money and resources",
    "The course of the game",
    "Winning",
    "What players choose at the start",
)
_OPENING = """\
# Cookbook

Find what you want, and copy its lines. Each recipe is a [variant](sources.md) of a small bundled game:

```sh
scengen build cookbook --variant marines --variant mountains
```

In a scenario of your own, leave out the line `add:` or `change:`, and put the rest where it belongs. The line under
each recipe says [how far each engine carries it](playing.md). [The reference](reference.md) has every key, and
[Writing a game](sources.md#when-a-word-is-missing) has the way out for a rule that is not here.
"""


@functools.cache
def own_rules(recipe):
    """Those that the recipe adds or rewords."""
    usual = {(rule.id, rule.text) for rule in _usual_rules()}
    return [rule for rule in list_rules("cookbook", [recipe]) if (rule.id, rule.text) not in usual]


@functools.cache
def _usual_rules():
    return list_rules("cookbook")


def page():
    entries = {subject: [] for subject in SUBJECTS}
    for recipe in RECIPES:
        text = (FOLDER / f"{recipe}.yaml").read_text(encoding="utf-8")
        about, lines = yaml.safe_load(text), text[re.search("^(add|change):", text, re.M).start() :]
        entry = f"### {about['title']}\n\n{about['description']}\n\n```yaml\n{lines}```\n\n"
        entry += f"`{recipe}`{_levels(recipe)}\n"
        entries[text.splitlines()[0].removeprefix("# ")].append(entry)
    return "\n".join(
        [_OPENING, *(f"## {subject}\n\n" + "\n".join(each) for subject, each in entries.items())]
    )


def carried(recipe, engine):
    rules = own_rules(recipe)
    new = [rule for rule in rules if not rule.id.startswith("ordinary.")] or rules
    return weakest(recipe, (getattr(rule, engine) for rule in new))


def _levels(recipe):
    said = ""
    for engine in ("TripleA", "VASSAL"):
        how = carried(recipe, engine.lower())
        said += f" · **{engine}:** {how.level}." + (f" {how.note}" if how.level is not Level.ENFORCED else "")
    return said


if __name__ == "__main__":
    print(page(), end="")
