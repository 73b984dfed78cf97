"""What an attachment needs beside each of its options: a name, a place, and certain other options."""

from collections.abc import Iterator

from scengen.diagnostics import Fault, Finding, Severity, in_other_case, nearest
from scengen.triplea.checks import engine
from scengen.triplea.checks.subject import Subject, number_or_zero
from scengen.triplea.reading import Attachment, Option

CONFLICTING_OPTIONS = Fault(
    "conflicting-options",
    Severity.ERROR,
    """An attachment has options that cannot stand together, as an aircraft cannot have a `transportCost`, or has
    one without another that it needs. TripleA refuses the game. Where it only ignores the option, this is a
    warning.""",
)
MISSING_ATTACHMENT = Fault(
    "missing-attachment",
    Severity.ERROR,
    """A unit or a territory lacks the attachment that TripleA needs, or a trigger changes an attachment that does not
    exist. The game fails to start, or stops when the trigger fires.""",
)
MISNAMED_ATTACHMENT = Fault(
    "misnamed-attachment",
    Severity.WARNING,
    """TripleA finds an attachment by its name, such as `unitAttachment`, and by the type of thing that it hangs on.
    This one has another name, so it does nothing. If the name belongs to another class, or it hangs on the wrong
    type of thing, the game fails, and this is an error.""",
)

# By class: the type that it hangs on, and its name. `*` stands for any ending.
HOMES = {
    "UnitAttachment": ("unitType", "unitAttachment"),
    "UnitSupportAttachment": ("unitType", "supportAttachment*"),
    "TerritoryAttachment": ("territory", "territoryAttachment"),
    "CanalAttachment": ("territory", "*"),  # the canal checks say more
    "TerritoryEffectAttachment": ("territoryEffect", "territoryEffectAttachment"),
    "RelationshipTypeAttachment": ("relationship", "relationshipTypeAttachment"),
    "TechAbilityAttachment": ("technology", "techAbilityAttachment"),
    "TechAttachment": ("player", "techAttachment"),
    "PlayerAttachment": ("player", "playerAttachment"),
    "PoliticalActionAttachment": ("player", "politicalActionAttachment*"),
    "UserActionAttachment": ("player", "userActionAttachment*"),
    "RulesAttachment": ("player", "*"),
    "TriggerAttachment": ("player", "*"),
}
_REQUIRED = {
    "CanalAttachment": ("canalName", "landTerritories"),
    "PoliticalActionAttachment": ("text", "relationshipChange"),
    "UserActionAttachment": ("text",),
}
# An option, and those without which it is ignored.
_USELESS_WITHOUT = {
    "TriggerAttachment": {
        "resource": "resourceCount", "resourceCount": "resource", "unitProperty": "unitType",
        "territoryProperty": "territories", "relationshipTypeProperty": "relationshipTypes",
        "territoryEffectProperty": "territoryEffects",
    },
    "RulesAttachment": {"movementRestrictionTerritories": "movementRestrictionType"},
}  # fmt: skip
_FORBIDDEN = {
    "an aircraft": """isSea transportCost carrierCapacity canBlitz canBombard isMarine isLandTransportable
        isLandTransport isAirTransportable isCombatTransport""",
    "a ship": """canBlitz isStrategicBomber carrierCost transportCost isMarine isLandTransportable
        isLandTransport isAirTransportable isAirTransport isKamikaze""",
    "a land unit": "canBombard carrierCapacity bombard isAirTransport isCombatTransport isKamikaze",
}
_PLAYER_RULES = (
    "movementRestrictionTerritories", "productionPerXTerritories", "placementAnyTerritory", "placementAnySeaZone",
    "placementCapturedTerritory", "unlimitedProduction", "placementInCapitalRestricted", "dominatingFirstRoundAttack",
    "negateDominatingFirstRoundAttack", "placementPerTerritory", "maxPlacePerTerritory",
)  # fmt: skip
_BUILDING = ("constructionType", "constructionsPerTerrPerTypePerTurn", "maxConstructionsPerTypePerTerr")


def check(game: Subject) -> Iterator[Finding]:
    for attachment in game.in_force.values():
        if attachment.java_class in HOMES:
            yield from _home(game, attachment)
            yield from _required(game, attachment)
    for unit, element in game.units.items():
        if (options := game.unit_options(unit)) is None:
            yield MISSING_ATTACHMENT.found(
                f"{unit} has no unitAttachment",
                at=game.at(element, unit),
                help="give it one, or take it out of the <unitList>",
                subjects=[unit],
            )
        elif options.java_class == "UnitAttachment":
            yield from _unit(game, options)
    for ability in game.of_class("TechAbilityAttachment"):
        declaration = game.declared("technology/technologies/techname").get(ability.attach_to)
        if declaration is not None and declaration.get("tech") in engine.TECHNOLOGIES:
            yield CONFLICTING_OPTIONS.found(
                f"{ability.attach_to} stands for a built-in technology, so it cannot have abilities of its own",
                at=game.at(ability),
                related=[(game.at(declaration), "declared here")],
                help='delete tech="..." from its declaration, or delete the attachment',
                subjects=[ability.attach_to],
            )


def _is_called(name: str, pattern: str) -> bool:
    return name.startswith(pattern[:-1]) if pattern.endswith("*") else name == pattern


def _home(game: Subject, attachment: Attachment) -> Iterator[Finding]:
    name, java_class, subjects = (
        attachment.name,
        attachment.java_class,
        [attachment.name, attachment.attach_to],
    )
    kind, pattern = HOMES[java_class]
    owner = next(
        (c for c, (k, p) in HOMES.items() if k == attachment.type and p != "*" and _is_called(name, p)), None
    )
    if attachment.type != kind or owner not in (None, java_class):
        is_misplaced = attachment.type != kind
        yield MISNAMED_ATTACHMENT.found(
            f"a {java_class} cannot hang on a {attachment.type}"
            if is_misplaced
            else f"{name} must be a {owner}",
            at=game.at(attachment),
            help="correct its javaClass, or its " + ("type" if is_misplaced else "name"),
            subjects=subjects,
            severity=Severity.ERROR,
        )
    elif name and not _is_called(name, pattern):
        meant = in_other_case(name, [pattern])
        is_free = meant and (meant, attachment.attach_to) not in game.in_force
        yield MISNAMED_ATTACHMENT.found(
            f"TripleA ignores {name} of {attachment.attach_to}, because of its name",
            at=game.at(attachment, name),
            help=f"begin its name with {pattern[:-1]}" if "*" in pattern else f"call it {pattern}",
            subjects=[name],
            severity=Severity.ERROR
            if java_class == "UnitAttachment" and not game.unit_options(attachment.attach_to)
            else None,
            repairs=game.xml.respelling(attachment.element, name, pattern, "name") if is_free else (),
        )
    elif (
        java_class == "RulesAttachment" and name != "rulesAttachment" and (rules := _player_rules(attachment))
    ):
        yield MISNAMED_ATTACHMENT.found(
            f"{rules[0]} does nothing in {name}, because of that name",
            at=game.at(attachment, name),
            help=f"move it to the attachment of {attachment.attach_to} that is called rulesAttachment",
            subjects=[name],
        )
    elif number_or_zero(attachment.get("objectiveValue")) and not name.startswith(
        ("objectiveAttachment", "conditionAttachment")
    ):
        yield MISNAMED_ATTACHMENT.found(
            f"{name} never pays its objectiveValue, because of its name",
            at=game.at(attachment, name),
            help="begin its name with objectiveAttachment",
            subjects=[name],
        )


def _player_rules(attachment: Attachment) -> list[str]:
    return [option.name for option in attachment.options if option.name in _PLAYER_RULES and _is_on(option)]


def _required(game: Subject, attachment: Attachment) -> Iterator[Finding]:
    given = {option.name: option for option in attachment.options}
    for name in _REQUIRED.get(attachment.java_class, ()):
        # A misspelt option has a finding of its own.
        if name not in given and not nearest(
            name, given.keys() - engine.OPTIONS[attachment.java_class].keys()
        ):
            yield CONFLICTING_OPTIONS.found(
                f"{attachment.name} has no {name}",
                at=game.at(attachment, attachment.name),
                help=f'add <option name="{name}" value="..."/>',
                subjects=[attachment.name, name],
            )
    for name, needed in _USELESS_WITHOUT.get(attachment.java_class, {}).items():
        if name in given and needed not in given and (attachment.name, needed) not in game.changes_of:
            yield CONFLICTING_OPTIONS.found(
                f"{name} does nothing in {attachment.name}, which has no {needed}",
                at=game.at(given[name]),
                help=f"add {needed}, or delete {name}",
                subjects=[name, needed],
                severity=Severity.WARNING,
            )


def _unit(game: Subject, unit: Attachment) -> Iterator[Finding]:
    last: dict[str, Option] = {}
    for option in unit.options:
        if option.name == "canNotTarget" and (
            is_set := [n for n in ("isSub", "isSuicide") if _is_on(last.get(n))]
        ):
            yield _conflict(
                game, unit, f"cannot have canNotTarget after {is_set[0]}", option, last[is_set[0]]
            )
        if option.name == "isFactory":
            values = ("factory", "1", "1") if _is_on(option) else ("none", "-1", "-1")
            implied = {
                "isConstruction": option.value,
                "canBeDamaged": option.value,
                **dict(zip(_BUILDING, values, strict=True)),
            }
            last |= {name: option._replace(name=name, value=value) for name, value in implied.items()}
        last[option.name] = option
    on = {name: option for name, option in last.items() if _is_on(option)}
    domain = "an aircraft" if "isAir" in on else "a ship" if "isSea" in on else "a land unit"
    for name in sorted(on.keys() & _FORBIDDEN[domain].split()):
        cause = last.get("isAir" if "isAir" in on else "isSea") or last.get("isAir")
        yield _conflict(game, unit, f"is {domain}, so it cannot have {name}", on[name], cause)

    def number(name: str, default: int) -> int:
        return number_or_zero(last[name].value) if name in last else default

    if "isCombatTransport" in on and number("transportCapacity", -1) < 1:
        problem = "needs a transportCapacity, since it is a combat transport"
        yield _conflict(game, unit, problem, on["isCombatTransport"], last.get("transportCapacity"))
    arms = [last[name] for name in ("attack", "defense") if number(name, 0) > 0]
    restriction = game.is_on("Transport Casualties Restricted")
    if (
        restriction
        and arms
        and domain == "a ship"
        and "transportCapacity" in on
        and "isCombatTransport" not in on
    ):
        problem = (
            'is an armed transport, so with "Transport Casualties Restricted" it needs isCombatTransport'
        )
        yield _conflict(game, unit, problem, arms[0], on["transportCapacity"], last.get("isCombatTransport"))
    building = [name for name in _BUILDING if name in on and (name == _BUILDING[0] or number(name, 0) >= 0)]
    if "isConstruction" in on and (lacking := [name for name in _BUILDING if name not in building]):
        problem = f"is a construction, so it needs {' and '.join(lacking)}"
        yield _conflict(game, unit, problem, on["isConstruction"], last.get(lacking[0]))
    elif "isConstruction" not in on and building:
        problem = f"has {building[0]}, so it needs isConstruction"
        yield _conflict(game, unit, problem, on[building[0]], last.get("isConstruction"))
    elif number(_BUILDING[1], -1) > number(_BUILDING[2], -1):
        problem = f"has a {_BUILDING[1]} above its {_BUILDING[2]}"
        yield _conflict(
            game, unit, problem, last.get(_BUILDING[1]) or last[_BUILDING[2]], last.get(_BUILDING[2])
        )
    if "canDieFromReachingMaxDamage" in on and "canBeDamaged" not in on:
        problem = "can die of damage, so it needs canBeDamaged"
        yield _conflict(game, unit, problem, on["canDieFromReachingMaxDamage"], last.get("canBeDamaged"))
    elif "canBeDamaged" in on and number("maxDamage", 2) < 1:
        yield _conflict(game, unit, "can be damaged, so its maxDamage must be 1 or more", last["maxDamage"])


def _is_on(option: Option | None) -> bool:
    """Whether it differs from its default."""
    if option is None:
        return False
    return (
        option.value.lower() not in ("false", "0" if option.name == "isMarine" else "-1")
        and option.value != "none"
    )


def _conflict(
    game: Subject, unit: Attachment, problem: str, option: Option, *causes: Option | None
) -> Finding:
    return CONFLICTING_OPTIONS.found(
        f"{unit.attach_to} {problem}",
        at=game.at(option),
        related=[(game.at(cause), "because of this") for cause in causes if cause]
        or [(game.at(unit), "in this attachment")],
        help="change the unit's options so that they agree",
        subjects=[unit.attach_to, option.name],
    )
