"""A change as a sentence. What has no sentence of its own is named by its keys."""

from scengen.compare.changes import Change, Value
from scengen.game import Game
from scengen.ruleset.wording import a, capitalised, listing

_NOUNS = {
    "territories": "territory",
    "sea_zones": "sea zone",
    "canals": "passage",
    "regions": "region",
    "convoy_routes": "convoy route",
    "units": "unit",
    "powers": "power",
    "events": "event",
    "standing": "standing rule",
    "decks": "deck",
    "clauses": "written rule",
}
_PHRASES = {
    ("units", "cost"): "costs",
    ("units", "attack"): "attacks at",
    ("units", "defence"): "defends at",
    ("units", "move"): "moves",
    ("powers", "money"): "starts with a treasury of",
    ("powers", "side"): "is on the side",
    ("powers", "capital"): "has its capital in",
    ("setup", "income"): "is worth",
    ("setup", "owner"): "belongs to",
}


def sentence(change: Change, old: Game, new: Game) -> str:
    before, after = change.old, change.new
    match change.path:
        case ("map", "borders", first, second):
            return f"{first} {'now' if after else 'no longer'} borders {second}"
        case ("map", "territories", name, "impassable"):
            return f"{name} is {'now' if after else 'no longer'} impassable"
        case ("units", name, "cost") if after is None:
            return f"{name} can no longer be bought"
        case ("units", name, "prices", power):
            return f"{name} costs {power} {_price(new, power, name)}, was {_price(old, power, name)}"
        case ("units", name) if isinstance(after, dict):
            given = new.scenario.units[name].model_dump(mode="json", by_alias=True, exclude_defaults=True)
            return (
                f"new unit {name}{_details(_spelt_out({key: given[key] for key in after if key in given}))}"
            )
        case ("setup", space, "forces", force, unit):
            return f"{space} starts with {after or 0} {unit} of {force}, was {before or 0}"
        case ("setup", space, "owner") if None in (before, after):
            return f"{space} belongs to {after or 'nobody'}, was {before or 'neutral'}"
        case ("setup", space, "factory" | "air_base" as kind):
            return _building(space, _words(kind), before, after)
        case ("setup", space, "naval_bases"):
            return f"{space} starts with naval bases facing {shown(after)}, was {shown(before)}"
        case (section, name, key) if (section, key) in _PHRASES and after is not None:
            return f"{name} {_PHRASES[section, key]} {after}, was {shown(before)}"
        case ("events" | "standing" | "clauses" as section, name):
            return _whole(f"{_NOUNS[section]} {name}", change, old, new)
        case ("decks", deck, "cards", name):
            return _whole(f"card {name} of {deck}", change, old, new)
        case ("decks", name) if after is not None:
            return f"new deck {name}, with the cards {listing(new.scenario.decks[name].cards)}"
        case ("rules", "objectives", "goals", name, "bonus"):
            return f"the objective “{name}” is worth {after}, was {before}"
        case ("rules", "objectives", "goals", name, *_):
            said = _objective(new, str(name))
            return f"the objective “{name}” " + (f"now reads: {said}" if said else "is gone")
        case ("rules", family) if after is None:
            return f"the rules for {_words(family)} are no longer in force"
        case ("rules", family):
            return f"the rules for {_words(family)} are now in force{_details(after)}"
        case ("map", section, name) | (section, name) if section in _NOUNS and change.kind != "changed":
            noun = _NOUNS[section]
            return f"{noun} {name} is gone" if after is None else f"new {noun} {name}{_details(after)}"
    return _by_keys(change)


def _price(game: Game, power: str, unit: str) -> str:
    return shown(game.ruleset.price(power, unit) if power in game.ruleset.powers else None)


def _spelt_out(value: Value) -> Value:
    """With each 0 and `false` as text, which `shown` does not pass over."""
    match value:
        case dict():
            return {key: _spelt_out(item) for key, item in value.items()}
        case list():
            return list(map(_spelt_out, value))
        case False:
            return "(no)"
        case 0:
            return "0"
    return value


def _objective(game: Game, name: str) -> str:
    own = (each for each in game.ruleset.clauses if each.id.startswith("objective."))
    return next((each.text for each in own if each.title == capitalised(name)), "")


def shown(value: Value) -> str:
    match value:
        case bool():
            return "yes" if value else "no"
        case dict() if value.get("named") and sum(map(bool, value.values())) == 1:
            return shown(value["named"])
        case dict():
            return ", ".join(_entry(key, item) for key, item in value.items() if item) or "none"
        case list():
            return (
                ", ".join(f"({shown(i)})" if isinstance(i, dict | list) else shown(i) for i in value)
                or "none"
            )
    return "none" if value in (None, "") else str(value)


def _entry(key: str, value: Value) -> str:
    if value is True:
        return _words(key)
    return f"{_words(key)} ({shown(value)})" if isinstance(value, dict | list) else f"{_words(key)} {value}"


def _words(key: str) -> str:
    """Our own keys are lower case; a name that merely has an underscore is seldom so."""
    return key.replace("_", " ") if key.islower() else key


def _details(value: Value) -> str:
    return "" if shown(value) == "none" else f": {shown(value)}"


def _building(space: str, kind: str, before: Value, after: Value) -> str:
    if after is None:
        return f"{space} no longer starts with {a(kind)}"
    return f"{space} starts with {a(f'{after} {kind}')}" + (f", was {before}" if before else "")


def _whole(subject: str, change: Change, old: Game, new: Game) -> str:
    if change.new is None:
        return f"{subject} is gone"
    if change.old is None:
        return f"new {subject}: {_text_of(new, change.path)}"
    return f"{subject} reads “{_text_of(new, change.path)}”, was “{_text_of(old, change.path)}”"


def _text_of(game: Game, path: tuple[str, ...]) -> str:
    rules, name = game.ruleset, path[-1]
    match path[0]:
        case "clauses":
            written = game.scenario.clauses[name]
            return written.text or f"It states the game's {written.states}."
        case "decks":
            return rules.decks[path[1]].cards[name].words.rule
        case "events":
            return rules.events[name].words.rule
    return rules.standing[name].words.rule


def _by_keys(change: Change) -> str:
    keys = list(change.path)
    if len(keys) > 2 and keys[0] in ("map", "rules", "units", "powers", "setup"):
        del keys[0]
    *owner, last = map(_words, keys)
    subject = f"{' / '.join(owner)}: {last}" if owner else last
    before, after = change.old, change.new
    if isinstance(before, list) and isinstance(after, list) and len(before) != len(after) and owner:
        gained, lost = [i for i in after if i not in before], [i for i in before if i not in after]
        if not (gained and lost) and (gained or lost):
            return f"{subject} {'now also has' if gained else 'no longer has'} {shown(gained or lost)}"
    if isinstance(before, dict) and after is None:
        return f"{subject} is gone"
    if isinstance(after, dict) and before is None:
        return f"{subject} is new{_details(after)}"
    return f"{subject} is {shown(after)}, was {shown(before)}"
