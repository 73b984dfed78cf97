"""The chapter that tells players what each engine leaves to them."""

from collections.abc import Iterator

from scengen.rulebook.blocks import Block, Grid, Heading, Paragraph, Rule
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
    for engine, stated in statements.items():
        yield Heading(f"What you apply yourselves in {engine}")
        manual = [(c.section, c.title, each.note) for c, each in stated if each.level is Level.MANUAL]
        if manual:
            yield Grid(("Chapter", "Rule", "Why"), tuple(manual))
        else:
            yield Paragraph(f"No rule is left wholly to the players in {engine}.")
        if assisted := dict.fromkeys(c.section for c, each in stated if each.level is Level.ASSISTED):
            yield Paragraph(f"Use its commands for the rules marked assisted under: {'; '.join(assisted)}.")
