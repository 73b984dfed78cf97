"""A game's elements and attributes, by what TripleA's parser asks of each."""

from collections.abc import Iterator

from lxml import etree

from scengen.diagnostics import Fault, Finding, Severity, nearest
from scengen.triplea.checks.forms import in_words, is_whole_number, misfits
from scengen.triplea.checks.references import misfit_finding, unknown_name
from scengen.triplea.checks.subject import Subject
from scengen.triplea.reading import Element
from scengen.triplea.reading.game_xml import engine_tag

BAD_ATTRIBUTE = Fault(
    "bad-attribute",
    Severity.ERROR,
    """An element lacks an attribute that it needs, or has one with a value of the wrong kind, such as
    `quantity="2.5"` or `water="yes"`. TripleA refuses the game.""",
)
MISSING_ELEMENT = Fault(
    "missing-element",
    Severity.ERROR,
    """An element lacks another that must stand in it, as a production rule needs a `<cost>`.
    TripleA refuses the game.""",
)
IGNORED_XML = Fault(
    "ignored-xml",
    Severity.WARNING,
    """TripleA passes over part of the game in silence: an element or attribute whose name is nearly one that it
    reads, an option without a name or value, or a whole section that a later one replaces.""",
)

_NAMED = {"name!": "text"}
_COST = {"resource!": "<resource>", "quantity": "number"}
_RESULT = {"resourceOrUnit!": "<unit>|<resource>", "quantity": "number"}
# The form of each attribute; see `forms`. `!` marks those that are required.
_ELEMENTS = {
    "diceSides": {"value!": "1.."},
    "map/territory": {**_NAMED, "water": "truth"},
    "map/connection": {"t1!": "<territory>", "t2!": "<territory>"},
    "resourceList/resource": {**_NAMED, "isDisplayedFor": "<player>+ / ~NONE"},
    "playerList/player": {**_NAMED, "optional": "truth", "canBeDisabled": "truth", "isHidden": "truth"},
    "playerList/alliance": {"player!": "<player>", "alliance!": "text"},
    "unitList/unit": _NAMED,
    "relationshipTypes/relationshipType": _NAMED,
    "territoryEffectList/territoryEffect": _NAMED,
    "variableList/variable": _NAMED,
    "variableList/variable/element": {"name": "text"},
    "gamePlay/delegate": {**_NAMED, "javaClass!": "<delegate class>", "display": "text"},
    "gamePlay/offset": {"round": "number"},
    "gamePlay/sequence/step": {**_NAMED, "delegate!": "<delegate>", "player": "<player>", "maxRunCount": "number"},
    "gamePlay/sequence/step/stepProperty": {**_NAMED, "value!": "text"},
    "production/productionRule": _NAMED,
    "production/productionRule/cost": _COST,
    "production/productionRule/result": _RESULT,
    "production/repairRule": _NAMED,
    "production/repairRule/cost": _COST,
    "production/repairRule/result": _RESULT,
    "production/productionFrontier": _NAMED,
    "production/productionFrontier/frontierRules": {"name!": "<production rule>"},
    "production/repairFrontier": _NAMED,
    "production/repairFrontier/repairRules": {"name!": "<repair rule>"},
    "production/playerProduction": {"player!": "<player>", "frontier!": "<frontier>"},
    "production/playerRepair": {"player!": "<player>", "frontier!": "<repair frontier>"},
    "technology/technologies/techname": {**_NAMED, "tech": "<built-in technology>"},
    "technology/playerTech": {"player!": "<player>"},
    "technology/playerTech/category": {"name": "text"},
    "technology/playerTech/category/tech": {"name!": "<technology>"},
    "attachmentList/attachment": {
        **_NAMED, "javaClass!": "text", "attachTo": "text", "foreach": "text",
        "type": "unitType|territory|resource|territoryEffect|player|relationship|technology",
    },
    "initialize/ownerInitialize/territoryOwner": {"territory!": "<territory>", "owner!": "<player>"},
    "initialize/unitInitialize/unitPlacement": {
        "territory!": "<territory>", "unitType!": "<unit>", "owner": "text", "quantity!": "number",
        "hitsTaken": "0..", "unitDamage": "0..",
    },
    "initialize/unitInitialize/heldUnits": {"unitType!": "<unit>", "player!": "<player>", "quantity!": "number"},
    "initialize/resourceInitialize/resourceGiven": {
        "player!": "<player>", "resource!": "<resource>", "quantity": "0..",
    },
    "initialize/relationshipInitialize/relationship": {
        "type!": "<relationship type>", "player1!": "<player>", "player2!": "<player>", "roundValue!": "number",
    },
    "propertyList/property": {"name": "text", "value": "text", "editable": "truth", "min": "number", "max": "number"},
    "propertyList/property/number": {"min": "number", "max": "number"},
}  # fmt: skip
_MUST_HOLD = {
    "": ("map", "playerList", "gamePlay", "attachmentList"),
    "gamePlay": ("sequence",),
    "gamePlay/sequence": ("step",),
    "production/productionRule": ("cost", "result"),
    "production/repairRule": ("cost", "result"),
}
_SECTIONS = sorted(
    {"/".join(path.split("/")[:depth]) for path in _ELEMENTS for depth in (1, 2)} - {*_ELEMENTS}
)
_OLD_TAGS = ("game", "info", "loader", "triplea", "option", "value", "boolean", "string", "attatchTo")
_TAGS = {tag.lower(): tag for path in (*_ELEMENTS, *_OLD_TAGS) for tag in path.split("/")}
_LISTED_ONCE = {
    "production/productionFrontier": "frontierRules",
    "production/repairFrontier": "repairRules",
}


def check(game: Subject) -> Iterator[Finding]:
    for path, attributes in _ELEMENTS.items():
        yield from _attributes(game, path, attributes)
    for path, tags in _MUST_HOLD.items():
        for parent in game.xml.find_all(path) if path else [game.xml.root]:
            for tag in (tag for tag in tags if not game.xml.find_all(tag, parent)):
                name = parent.get("name") or f"<{parent.tag!s}>"
                yield MISSING_ELEMENT.found(
                    f"{name} has no <{tag}>",
                    at=game.at(parent),
                    help=f"add a <{tag}> to it",
                    subjects=[name, tag],
                )
    yield from _ignored(game)
    yield from _listed_twice(game)
    yield from _property_limits(game)
    for placed in game.xml.find_all("initialize/unitInitialize/unitPlacement"):
        if (owner := placed.get("owner", "")).strip() and owner not in game.names["player"]:
            yield unknown_name(game, placed, ("player",), owner)


def _attributes(game: Subject, path: str, attributes: dict[str, str]) -> Iterator[Finding]:
    tag, elements = path.rpartition("/")[2], game.xml.find_all(path)
    for marked, form in attributes.items():
        name = marked.rstrip("!")
        is_text = form == "text" or "<" in form or "|" in form
        fitting = {None, *[""] * is_text} if name == marked else set()
        for element in elements:
            if (value := element.get(name)) in fitting:
                continue
            if not value and name != marked:
                remedy = f'add {name}="..."' + ("" if form == "text" else f" with {in_words(form)}")
                yield BAD_ATTRIBUTE.found(f"this <{tag}> has no {name}", at=game.at(element), help=remedy)
            elif found := misfits(value or "", form, game.names):
                for misfit in found:
                    yield misfit_finding(
                        game,
                        element,
                        misfit,
                        fault=BAD_ATTRIBUTE,
                        what=name,
                        value=value or "",
                        form=form,
                        subjects=[],
                    )
            else:
                fitting.add(value)
    known = [name.rstrip("!") for name in attributes]
    for name, element in {str(name): each for each in reversed(elements) for name in each.attrib}.items():
        meant = nearest(name, known, 0.75) if name not in known and name != "attatchTo" else None
        if meant and meant not in element.attrib:
            message = f"TripleA does not read the attribute {name} of <{tag}>"
            yield IGNORED_XML.found(message, at=game.at(element), help=f'did you mean "{meant}"?')


def _ignored(game: Subject) -> Iterator[Finding]:
    notes = {
        each for holder in game.xml.find_all("propertyList/property") for each in holder.iterdescendants()
    }
    for tag in game.xml.tags:
        meant = nearest(tag, _TAGS.values(), 0.8) if engine_tag(tag) not in _TAGS else None
        for element in [each for each in game.xml.root.iter(tag) if each not in notes][:1] if meant else ():
            message = f"TripleA does not read <{etree.QName(element).localname}>"
            yield IGNORED_XML.found(message, at=game.at(element), help=f"did you mean <{meant}>?")
    for path in _SECTIONS:
        for lost in (sections := game.xml.find_all(path))[:-1]:
            yield IGNORED_XML.found(
                f"a second <{lost.tag!s}> replaces all of this one",
                at=game.at(lost),
                related=[(game.at(sections[-1]), "only this one counts")],
                help="join the two",
            )
    for option in game.xml.find_all("attachmentList/option"):
        if option.get("value") is None or not option.get("name"):
            lack = "value" if option.get("name") else "name"
            message = f"TripleA skips this option, which has no {lack}"
            yield IGNORED_XML.found(message, at=game.at(option), help=f'add {lack}="...", or delete it')


def _listed_twice(game: Subject) -> Iterator[Finding]:
    for path, tag in _LISTED_ONCE.items():
        for parent in game.xml.find_all(path):
            first: dict[str, Element] = {}
            for entry in game.xml.find_all(tag, parent):
                if (name := entry.get("name")) and first.setdefault(name, entry) is not entry:
                    yield BAD_ATTRIBUTE.found(
                        f"{name} is listed twice in {parent.get('name')}",
                        at=game.at(entry, name),
                        related=[(game.at(first[name], name), "the first")],
                        help="delete one",
                        repairs=game.xml.removal(entry),
                    )


def _property_limits(game: Subject) -> Iterator[Finding]:
    for element in game.xml.find_all("propertyList/property"):
        value = game.xml.property_value(element)
        if element.get("editable", "").lower() == "true" and is_whole_number(value) and element.get("name"):
            holders = [element, *game.xml.find_all("number", element)[-1:]]
            for limit, sign, word in (("min", 1, "below"), ("max", -1, "above")):
                for holder in [each for each in holders if is_whole_number(each.get(limit, ""))][:1]:
                    if sign * (int(value) - int(holder.get(limit, ""))) < 0:
                        yield BAD_ATTRIBUTE.found(
                            f'"{element.get("name")}" is {value}, which is {word} its {limit} of {holder.get(limit)}',
                            at=game.at(element, value),
                            related=[(game.at(holder), "the limit")] * (holder is not element),
                            help="change the value, or the limit",
                        )
