"""Events, each with its history, its needs and its effects, and linked to those that it bears on."""

from scengen.rulebook.blocks import EventEntry, EventRule, Link, Rule
from scengen.rulebook.event_graph import announced, needs_of
from scengen.ruleset import Ruleset
from scengen.ruleset.scripts import Event


def event_rules(game: Ruleset, rules: list[Rule]) -> dict[str, EventRule]:
    """By clause id. A clause that the designer has put into words keeps those."""
    events, needs = announced(game), needs_of(game)
    anchors = {name: f"event-{number}" for number, name in enumerate(events, start=1)}
    by_title = {events[name].words.title: anchor for name, anchor in reversed(anchors.items())}
    scripts: dict[str, dict[tuple[type, str], str]] = {}
    for name, script in game.written_scripts:
        scripts.setdefault(script.clause, {})[type(script), name] = script.words.rule
    found = {}
    for rule in rules:
        parts = scripts.get(rule.clause.id, {})
        own = [name for kind, name in parts if kind is Event and name in events]
        if own and rule.clause.text == " ".join(parts.values()):
            entries = (
                EventEntry(
                    anchors[name],
                    events[name].words,
                    tuple(Link(events[each].words.title, anchors[each]) for each in needs.adj.get(name, ())),
                )
                for name in own
            )
            others = " ".join(
                text for (kind, name), text in parts.items() if kind is not Event or name not in own
            )
            found[rule.clause.id] = EventRule(rule, tuple(entries), others, by_title)
    return found
