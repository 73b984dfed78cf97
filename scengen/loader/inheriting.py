"""Units that are `based_on` another take from it whatever they do not say themselves."""

from scengen.diagnostics import Fault, Finding, Severity, span_of
from scengen.loader.nodes import Table, key_form, located, texts

BASED_ON_ITSELF = Fault(
    "based-on-itself",
    Severity.ERROR,
    """A unit is based on itself, directly or through others.

    One unit of the chain must give its own `domain` and figures, and have no `based_on`.""",
)
_OWN = {key_form(key) for key in ("based_on", "becomes", "plural", "text", "picture", "image", "composition")}


def bases_of(units: Table) -> dict[str, str]:
    """By unit, for those whose base exists."""
    written = ((name, texts(units.table(name).like("based_on"))) for name in units)
    return {name: key for name, base in written if base and (key := units.key_like(base[0]))}


def inherit(tree: Table, findings: list[Finding]) -> None:
    units = tree.table("units")
    bases = bases_of(units)
    written = {name: Table(units.table(name).items()) for name in units}
    for name in bases:
        unit, chain = units.table(name), [name]
        while (base := bases.get(chain[-1])) is not None and base not in chain:
            chain.append(base)
            _take(unit, written[base])
        if base == name:
            at = span_of(unit.like("based_on"))
            findings.append(
                BASED_ON_ITSELF.found(
                    f"{name} is based on itself", at=at, help="delete one `based_on`", subjects=[name]
                )
            )


def _take(unit: Table, base: Table) -> None:
    has_own_price = unit.like("cost") is not None
    for key, value in base.items():
        is_replaced = has_own_price and key_form(key) == "prices"
        if unit.key_like(key) is None and key_form(key) not in _OWN and not is_replaced:
            unit[key] = located(value)
