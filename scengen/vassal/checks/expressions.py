"""Expressions that cannot be evaluated, and properties that nothing defines."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from scengen.diagnostics import Fault, Finding, Severity, suggest
from scengen.vassal.checks import engine
from scengen.vassal.checks.beanshell import Call, ExpressionError, read_expression
from scengen.vassal.checks.build_file import Component
from scengen.vassal.checks.module import Module
from scengen.vassal.checks.repeats import by_name, not_checked, repeated, shortened, suggester
from scengen.vassal.checks.uses import Role, is_beanshell, is_computed
from scengen.vassal.encoding import decode_sequence

BAD_EXPRESSION = Fault(
    "bad-expression",
    Severity.ERROR,
    """An expression in braces has a mistake of syntax, or calls a function that VASSAL does not have.

    VASSAL reports "Bad Data in Module" only when a player reaches it, and the command then does nothing.""",
)
FUNCTION_TOO_NEW = Fault(
    "function-too-new",
    Severity.WARNING,
    """An expression calls a function that is newer than the version of VASSAL that the module declares.

    Players of that version get "Bad Data in Module" and no advice to upgrade. Raise `VassalVersion`, or do
    without the function.""",
)
UNDEFINED_PROPERTY = Fault(
    "undefined-piece-property",
    Severity.WARNING,
    """An expression, filter or report reads a property that no piece or component of the module defines.

    VASSAL never says so: the value is empty, which equals 0, so a test is always true or always false. Mend
    the name, or define the property. In braces, text needs quotes: `{Side == "Red"}`.""",
)
UNKNOWN_GLOBAL = Fault(
    "unknown-global-property",
    Severity.ERROR,
    """A Set Global Property trait names a property that the module, its maps and its zones do not have.

    VASSAL reports "Bad Data in Module" when the command is used, and nothing is set. Mend the name, or add
    the property.""",
)

_EVALUATED = (Role.FORMAT, Role.FILTER, Role.READS, Role.SETS_GLOBAL)
_NAMES_OF_PLACES = (Role.MAP, Role.BOARD, Role.ZONE, Role.REGION, Role.DECK, Role.SOUND)
_TAKES_A_PROPERTY = re.compile(
    r"Get(Localized|Map|Zone)?Property|GetString|Sum(Location|Map|Mat|Stack|Zone)?"
)
# Turn trackers and dice number their parts; the inventory and the hover viewer total any property.
_NUMBERED = re.compile(r"(level|turn|result)\d+")
_TOTAL = re.compile(r"(?:sum|count)(?:_(.+)|\((.+)\))")
_COMPARISON = re.compile(r"[<>!]=|[=!]~|[=<>]")


@dataclass
class _Content:
    names: list[str] = field(default_factory=list)
    calls: list[Call] = field(default_factory=list)
    errors: list[str] = field(default_factory=list)
    is_partly_unknown: bool = False


def check_expressions(module: Module) -> Iterator[Finding]:
    uses = module.uses(*_EVALUATED, *_NAMES_OF_PLACES)
    contents = {(role, text): _read(role, text) for role, text in {(use.role, use.text) for use in uses}}
    read = [(use.text, contents[use.role, use.text], use.home) for use in uses]
    broken = (((text, content.errors[0]), home) for text, content, home in read if content.errors)
    for (text, error), homes in by_name(broken).items():
        yield repeated(module, BAD_EXPRESSION, text, homes, f"{shortened(text)} cannot be evaluated", error)
    unknown = ((text, home) for text, content, home in read if content.is_partly_unknown)
    yield from not_checked(module, "scripts, and properties whose names are made in play", unknown)
    yield from _functions(module, [(call, home) for _, content, home in read for call in content.calls])
    yield from _properties(module, [(name, home) for _, content, home in read for name in content.names])
    yield from _globals(module)


def _read(role: Role, text: str) -> _Content:
    content = _Content(is_partly_unknown=role is Role.SETS_GLOBAL and is_computed(text))
    if is_beanshell(text):
        _read_beanshell(text, content)
        return content
    content.names += filter(None, decode_sequence("$", text)[1:-1:2])
    if role is Role.READS and not is_computed(text):
        content.names.append(text.strip())
    elif role is Role.FILTER:
        for comparison in re.split(r"&&|\|\|", text):
            name, *value = _COMPARISON.split(comparison)
            if value and "$" not in name and "{" not in name:
                content.names.append(name.strip())
    return content


def _read_beanshell(text: str, content: _Content) -> None:
    try:
        reading = read_expression(text.strip()[1:-1])
    except ExpressionError as error:
        content.errors.append(str(error))
        return
    names = reading.names
    content.calls += reading.calls
    content.is_partly_unknown |= reading.is_script
    for call in reading.calls:
        if _TAKES_A_PROPERTY.fullmatch(call.function) and call.arguments:
            content.is_partly_unknown |= call.arguments[0] is None
            names += filter(None, call.arguments[:1])
        if call.function.startswith(("Sum", "Count")):
            for argument in call.arguments:
                if argument and is_beanshell(argument):
                    _read_beanshell(argument, content)
    for name in names:
        content.is_partly_unknown |= "$" in name and not re.fullmatch(r"\$[^$]+\$", name)
        content.names += name.split("$")[1:-1:2] if "$" in name else [name]


def _functions(module: Module, calls: list[tuple[Call, Component]]) -> Iterator[Finding]:
    declared = module.root["VassalVersion"]
    own = {script.name for script in module.all("GeneralScript", "ActionScript")}
    in_any_case = {name.lower() for name in engine.FUNCTIONS}
    undecided = []
    for (name, count), homes in by_name(((c.function, len(c.arguments)), home) for c, home in calls).items():
        forms = engine.FUNCTIONS.get(name)
        if forms is None and (name in own or (name[0].islower() and name.lower() not in in_any_case)):
            undecided.append((name, homes[0]))  # BeanShell's own commands are in lower case
        elif forms is None:
            remedy = suggest(name[:200], engine.FUNCTIONS)
            yield repeated(module, BAD_EXPRESSION, name, homes, f"there is no function {name}", remedy)
        elif count not in forms:
            message = f"{name} is given {count} argument{'' if count == 1 else 's'}"
            yield repeated(
                module, BAD_EXPRESSION, name, homes, message, f"give it {' or '.join(map(str, forms))}"
            )
        elif [] < engine.release(declared) < engine.release(forms[count]):
            message = f"this form of {name} needs VASSAL {forms[count]}, but the module declares {declared}"
            yield repeated(
                module, FUNCTION_TOO_NEW, name, homes, message, f"save it with {forms[count]} or later"
            )
    yield from not_checked(module, "functions that are not VASSAL's own", undecided)


def _properties(module: Module, reads: list[tuple[str, Component]]) -> Iterator[Finding]:
    defined = engine.PROPERTIES | {use.text for use in module.uses(Role.DEFINES)}
    families = {use.text for use in module.uses(Role.DEFINES_FAMILY)}

    def is_defined(name: str) -> bool:
        if name in defined or _NUMBERED.fullmatch(name) or _in_family(name, families):
            return True
        total = _TOTAL.fullmatch(name)
        return total is not None and (
            (inner := total[1] or total[2]) in defined or _in_family(inner, families)
        )

    # A global that is set but does not exist is reported there, once.
    reported = {use.text for use in module.uses(Role.SETS_GLOBAL)}
    unknown = {
        name: homes for name, homes in by_name(reads).items() if not (is_defined(name) or name in reported)
    }
    if module.custom_classes:
        firsts = ((name, homes[0]) for name, homes in unknown.items())
        yield from not_checked(module, "properties that only a custom class could define", firsts)
        return
    remedy = suggester(defined, "define it, or put it in quotes if it is meant as text")
    for name, homes in unknown.items():
        message = f'nothing defines the property "{shortened(name)}"'
        yield repeated(module, UNDEFINED_PROPERTY, name, homes, message, remedy(name))


def _globals(module: Module) -> Iterator[Finding]:
    defined = {use.text for use in module.uses(Role.DEFINES) if use.trait is None}
    families = {use.text for use in module.uses(Role.DEFINES_FAMILY) if use.trait is None}
    unknown = [
        (use.text, use.home)
        for use in module.uses(Role.SETS_GLOBAL)
        if not (use.text in defined or is_computed(use.text) or _in_family(use.text, families))
    ]
    if module.custom_classes:
        yield from not_checked(module, "global properties that only a custom class could define", unknown)
        return
    remedy = suggester(defined, "add it to the Global Properties")
    for name, homes in by_name(unknown).items():
        yield repeated(
            module, UNKNOWN_GLOBAL, name, homes, f'there is no global property "{name}"', remedy(name)
        )


def _in_family(name: str, families: set[str]) -> bool:
    return any(name[: joint.start()] in families for joint in re.finditer("_", name[:200]))
