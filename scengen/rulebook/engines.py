"""The chapter that tells players what each engine leaves to them."""

from collections.abc import Iterator

from scengen.rulebook.blocks import Block, Cell, Grid, Heading, Link, Paragraph, Rule
from scengen.ruleset.clauses import Level

ENGINE_NAMES = {"triplea": "TripleA", "vassal": "VASSAL"}

LEVEL_MEANINGS = {
    Level.ENFORCED: "The engine applies the rule by itself, exactly.",
    Level.APPROXIMATED: "The engine applies something close to the rule. The note says how play differs.",
    Level.ASSISTED: "The engine offers a command, a counter or a warning. Players decide to use it.",
    Level.MANUAL: "Players apply the rule themselves.",
}


def mark(level: Level) -> str:
    return "manual, apply it yourselves" if level is Level.MANUAL else level.value


def at_the_table(rules: list[Rule], engines: list[str]) -> Iterator[Block]:
    if not rules or not engines:
        return
    statements = {
        engine: [(rule.clause, each) for rule in rules for name, each in rule.carried if name == engine]
        for engine in engines
    }
    yield Paragraph("Each rule is marked with one of four words. The figures count the rules.")
    yield Grid(
        ("Mark", "Meaning", *engines),
        tuple(
            (level.value, meaning, *(sum(each.level is level for _, each in statements[e]) for e in engines))
            for level, meaning in LEVEL_MEANINGS.items()
        ),
    )
    for engine in engines:
        by_hand = _listed(rules, engine, Level.MANUAL, Level.ASSISTED)
        yield Heading(f"What you apply yourselves in {engine}")
        yield Grid(("Rule", "What to do"), by_hand) if by_hand else Paragraph("Nothing.")
        if differing := _listed(rules, engine, Level.APPROXIMATED):
            yield Heading(f"Where {engine} differs")
            yield Grid(("Rule", "How"), differing)


def _listed(rules: list[Rule], engine: str, *levels: Level) -> tuple[tuple[Cell, ...], ...]:
    return tuple(
        (Link(f"{rule.clause.section}: {rule.clause.title}", rule.id), each.note)
        for rule in rules
        for name, each in rule.carried
        if name == engine and each.level in levels
    )
