"""Road to War with blocks in VASSAL. Dates, rolls and results are those of the rule set's text."""

import functools

import pytest

import scengen
from scengen.api.check import checked_game
from tests.engines.hexes.table import COMBAT, MOVEMENT, PRODUCTION
from tests.engines.vassal.table import is_legal, relation, take

pytestmark = pytest.mark.engine
proves = pytest.mark.proves
GAME, VARIANTS = "road-to-war-blocks", ("wonder-weapons", "three-sides", "five-players")
MONTHS = "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec".split()  # noqa: SIM905
CHOOSE = "Choose this place for the event"
GERMANY, ITALY, SOVIETS = "Germany", "Italy", "Soviet Union"
BRITAIN, AMERICA = "United Kingdom", "United States"


@functools.cache
def rules():
    return checked_game(GAME, VARIANTS)[0].ruleset


@pytest.fixture
def table(seat):
    return seat(GAME, *VARIANTS)


def month(table, date, die, *happened, answer=1):
    """The diplomacy phase of that month, with just these events in effect, and every die showing one face."""
    name, year = date.split()
    number = (int(year) - 1935) * 12 + MONTHS.index(name) + 1
    for event in rules().events:
        table.set("Happened", event, int(event in happened))
    table.set("RoundNow", None, number - 1)
    table.ask("expect", die, answer)
    table.ask("set-round", number)


def has(table, event):
    return table.value("Happened", event) == "1"


def land(table, region):
    return table.holdings(rules().map.regions[region])


def arrives(table, city):
    before = table.steps(city)
    table.at(city, CHOOSE)
    (new,) = [each for each in table.steps(city) if each not in before]
    return new


def collected(table, power):
    table.go_to(power, PRODUCTION)
    before = table.cash(power)
    table.go_to(rules().turn_order[(rules().turn_order.index(power) + 1) % 6], PRODUCTION)
    return table.cash(power) - before


def event(name, date, highest, *needs, before=None, then=lambda table: True):
    return pytest.param(name, date, highest, needs, before, then, id=name, marks=proves(f"event.{name}"))


EVENTS = [
    event("franco-soviet-treaty", "May 1935", 6, before="Apr 1935"),
    event("spanish-civil-war", "Jan 1936", 6, before="Dec 1935"),
    event("rhineland", "Jun 1935", 6, "franco-soviet-treaty"),
    event(
        "rearmament",
        "Jul 1935",
        4,
        "rhineland",
        then=lambda t: arrives(t, "Hamburg") == ("German infantry", 1),
    ),
    event(
        "blitzkrieg",
        "Aug 1935",
        2,
        "rearmament",
        then=lambda t: arrives(t, "Hamburg") == ("German armour", 1),
    ),
    event(
        *("italian-volunteers", "Mar 1936", 4, "spanish-civil-war"),
        then=lambda t: arrives(t, "Naples") == ("Italian mechanised", 1),
    ),
    event("german-volunteers", "Mar 1936", 4, "spanish-civil-war"),
    event(
        *("austria", "Jun 1938", 4, "rhineland"),
        before="May 1938",
        then=lambda t: land(t, "Austria") == {GERMANY} and t.steps("Vienna") == [("German reserves", 2)],
    ),
    event("czech-resolve", "Jun 1938", 2, before="May 1938"),
    event("czech-support-wavers", "Jul 1938", 1, "czech-resolve", then=lambda t: not has(t, "czech-resolve")),
    event(
        "sudetenland",
        "Jul 1938",
        4,
        "austria",
        "rearmament",
        then=lambda t: land(t, "Sudetenland") == {GERMANY},
    ),
    event(
        *("czechoslovakia", "Dec 1938", 5, "sudetenland"),
        before="Nov 1938",
        then=lambda t: land(t, "Bohemia") | land(t, "Slovakia") == {GERMANY},
    ),
    event("albania", "Jan 1939", 4, "nationalist-spain", then=lambda t: land(t, "Albania") == {ITALY}),
    event(
        "bulgaria-joins-italy",
        "Jan 1939",
        1,
        "albania",
        then=lambda t: t.steps("Sofia")[0][0] == "Italian reserves",
    ),
    event("poland-cooperates", "Jun 1939", 2, "total-war", then=lambda t: land(t, "Poland") == {GERMANY}),
    event("holland-cooperates", "Jun 1939", 1, "total-war", then=lambda t: land(t, "Holland") == {GERMANY}),
    event("pact-extended", "Jan 1940", 6, "pact", before="Dec 1939"),
    event("baku-bombed", "Mar 1940", 2, "baku-reconnaissance"),
    event("soviet-cooperation", "Apr 1940", 6, "baku-bombed"),
    event("middle-east-pact", "May 1940", 2, "soviet-cooperation"),
    event("soviet-war-on-allies", "Jun 1940", 1, "middle-east-pact"),
]


@proves("diplomacy.phase")
@pytest.mark.parametrize(("name", "date", "highest", "needs", "before", "then"), EVENTS)
def test_an_event_needs_its_date_its_causes_and_its_roll(table, name, date, highest, needs, before, then):
    controls = [(before, highest, needs)] * bool(before) + [(date, highest, needs[1:])] * bool(needs)
    for when, die, happened in controls + [(date, highest + 1, needs)] * (highest < 6):
        month(table, when, die, *happened)
        assert not has(table, name), (when, die, happened)
    month(table, date, highest, *needs)
    assert has(table, name)
    assert then(table)


@proves("event.rhineland", "event.pact-extended", "event.soviet-cooperation")
def test_german_production(table):
    incomes = []
    for happened in (
        (),
        ("rhineland",),
        ("rhineland", "pact-extended"),
        ("pact-extended", "soviet-cooperation", "rhineland"),
    ):
        month(table, "Mar 1935", 6, *happened)
        incomes.append(collected(table, GERMANY))
    assert [each - incomes[1] for each in incomes] == [-3, 0, 5, 10]


@proves("event.blitzkrieg", "hex.step-limits", "hex.production")
def test_blitzkrieg_lifts_the_limit_on_armour(table):
    table.put("Hamburg", GERMANY, "armour")
    for _ in range(2):
        table.do("armour", "Lose a step", "Hamburg")
    assert not is_legal(table.do("armour", "Buy a step", "Hamburg"))
    month(table, "Aug 1935", 2, "rearmament", answer=4)
    before = table.cash(GERMANY)
    assert is_legal(table.do("armour", "Buy a step", "Hamburg"))
    assert (table.steps("Hamburg"), table.cash(GERMANY)) == ([("German armour", 3)], before - 4)


@proves("event.german-volunteers")
def test_the_lessons_of_spain(table):
    month(table, "Mar 1936", 2, "german-volunteers", "spanish-civil-war")
    assert take(table, GERMANY, "Learn from the aircraft in Spain")
    assert table.number("Count", "German air power") == 1
    assert not take(table, GERMANY, "Learn from the tanks in Spain"), "one of the two in a month"
    month(table, "Apr 1936", 1, "german-volunteers", "spanish-civil-war")
    assert take(table, GERMANY, "Learn from the aircraft in Spain")
    assert table.number("Count", "German air power") == 2


@proves("event.nationalist-spain")
def test_nationalist_spain_comes_in_june_1938_at_the_earliest(table):
    both = "italian-volunteers", "german-volunteers"
    for date, die, happened in (("May 1938", 1, both), ("Jun 1938", 2, both), ("Jun 1939", 2, both[:1])):
        month(table, date, die, *happened)
        assert not has(table, "nationalist-spain")
    month(table, "Jun 1938", 1, *both)
    assert table.steps("Naples") == [("Italian battle headquarters", 3), ("Italian infantry", 2)]
    assert table.number("Count", "heavy German armour") == 1


@proves("event.turkey-cooperates", "event.turkey-joins-italy")
def test_turkey(table):
    table.give(ITALY, *[each for each in rules().map.regions["Greece"] if each != "Athens"][:3])
    month(table, "Mar 1935", 3)
    assert table.owner("Ankara") == "nobody"
    month(table, "Apr 1935", 2)
    assert (table.owner("Ankara"), table.steps("Ankara")) == (ITALY, [])
    table.give(ITALY, "Athens")
    month(table, "May 1935", 2, "turkey-cooperates")
    assert table.steps("Ankara") == []
    month(table, "Jun 1935", 1, "turkey-cooperates")
    assert len(table.steps("Ankara")) == 4


@proves("event.baltic-talks", "event.pact", "event.total-war", "hex.reinforcements")
@pytest.mark.parametrize("die", [5, 6])
def test_the_baltic_talks_lead_to_the_pact_or_to_total_war(table, die):
    month(table, "Jan 1939", die)
    assert not has(table, "baltic-talks")
    month(table, "Feb 1939", die)
    assert table.owner("Riga") == ("Soviet_Union" if die == 6 else "nobody")
    month(table, "Mar 1939", 1, "baltic-talks")
    assert (has(table, "pact"), has(table, "total-war")) == (die == 5, die == 6)
    month(table, "Jul 1939", 6)
    assert (("German infantry VIII", 3) in table.steps("Breslau")) == (die == 6), "it is due in August"


@proves("event.baku-reconnaissance")
def test_the_reconnaissance_of_baku_needs_the_fall_of_poland(table):
    month(table, "Feb 1940", 6, "pact-extended")
    assert not has(table, "baku-reconnaissance")
    table.give(GERMANY, "Warsaw")
    month(table, "Mar 1940", 6, "pact-extended")
    assert has(table, "baku-reconnaissance")


@proves("v2.peace", "v2.aftermath")
def test_the_rockets_bring_a_peace_that_holds(table):
    table.relate(GERMANY, BRITAIN, "war")
    for date, die in (("Nov 1944", 1), ("Dec 1944", 2)):
        month(table, date, die)
        assert relation(table, GERMANY, BRITAIN) == "war"
    table.give(BRITAIN, "Cologne")
    month(table, "Jan 1945", 1)
    assert relation(table, GERMANY, BRITAIN) == "war", "they hold a harbour and a hex of Germany"
    table.give(GERMANY, "Calais", "Cherbourg")
    month(table, "Feb 1945", 1)
    assert relation(table, GERMANY, BRITAIN) == "peace"
    table.relate(GERMANY, BRITAIN, "war")
    table.go_to(SOVIETS)
    assert (relation(table, GERMANY, BRITAIN), table.owner("Calais")) == ("peace", GERMANY)


@proves("atom-bomb.supply", "atom-bomb.strike")
def test_the_atom_bomb(table):
    for date, die, bombs in (("May 1945", 1, 0), ("Jun 1945", 2, 0), ("Jul 1945", 1, 1)):
        month(table, date, 6)
        table.go_to(BRITAIN, COMBAT)
        table.ask("expect", die, 1)
        table.go_to(AMERICA)
        assert table.number("Count", "atom bombs") == bombs
    table.relate(AMERICA, GERMANY, "war")
    strike, income = "Strike this hex: atom bomb", table.income(GERMANY)
    assert not is_legal(table.at("Berlin", strike)), "no friendly city is within six hexes"
    table.ask("expect", 4, 1)
    before = table.counters("Ruhr")
    assert is_legal(table.at("Ruhr", strike))
    assert (len(before), table.counters("Ruhr"), table.income(GERMANY)) == (1, [], income - 2)
    assert table.number("Count", "atom bombs") == 0


@proves("three-sides.soviet-side", "three-sides.victory")
def test_three_sides(table):
    table.ask("expect", 6, 1)
    table.go_to(SOVIETS)
    assert not take(table, SOVIETS, "Declare war on the Western Allies"), "it has not mobilised"
    table.relate(GERMANY, SOVIETS, "war")
    assert take(table, SOVIETS, "Declare war on the Western Allies")
    assert relation(table, SOVIETS, BRITAIN) == "war"
    table.give(SOVIETS, "Berlin")
    table.go_to(GERMANY, round=2)
    assert table.value("Winner") == "", "Berlin alone is a draw"
    table.give(BRITAIN, "Moscow")
    table.go_to(GERMANY, round=3)
    assert table.value("Winner") == "Allies"


@proves("italy.independent", "italy.wars", "command.split-germany", "command.five-players")
def test_italy_has_its_own_wars_and_germany_two_seats(table):
    assert rules().turn_order[-1] == ITALY
    month(table, "Jan 1938", 6)
    assert take(table, GERMANY, "Declare war on France and Britain")
    table.go_to(ITALY)
    assert (relation(table, ITALY, BRITAIN), relation(table, ITALY, GERMANY)) == ("peace", "alliance")
    assert take(table, ITALY, "Join Germany")
    assert relation(table, ITALY, BRITAIN) == "war"
    for side, sees in (("Germany West", "German"), ("Germany East", "German"), ("Western Allies", "British")):
        table.ask("sit", side)
        names = {table.ask("shown", table.counters(city)[0][0])[0] for city in ("Berlin", "London", "Rome")}
        assert [name.split()[0] for name in names if not name.endswith("block")] == [sees]


@proves("italy.theatre-command")
@pytest.mark.parametrize(("post", "fire"), [("Milan", 1), ("Marseille", 2)])
def test_italian_air_power_is_double_on_the_front_of_its_headquarters(table, post, fire):
    table.relate(ITALY, "France", "war")
    table.place("Stato Maggiore", post)
    table.place("Italian infantry I", "Lyon")
    table.ask("expect", 6, 1)
    table.go_to(ITALY, MOVEMENT)
    table.do("Stato Maggiore", "Activate")
    table.go_to(ITALY, COMBAT)
    assert f"Stato Maggiore at {fire}:" in table.at("Lyon", "Fight for this hex")


@proves("italy.growth")
def test_italy_gains_headquarters_as_it_grows(table):
    table.give(ITALY, "Paris", "Lyon", "Marseille")
    month(table, "Feb 1935", 6)
    assert not has(table, "doubled-production")
    table.give(ITALY, "Algiers")
    month(table, "Mar 1935", 6)
    assert arrives(table, "Milan") == ("Italian supreme headquarters", 0)
    table.give(ITALY, "Washington")
    month(table, "Apr 1935", 6)
    assert arrives(table, "Naples") == ("Italian battle headquarters", 0)


@proves("italy.spoils", "hex.surrender", "hex.control")
def test_italy_keeps_its_share_of_a_minor_and_nothing_of_france(table):
    table.give(ITALY, "Marseille")
    table.place("Italian infantry II", "Salonika")
    for _ in range(2):
        table.do("reserves", "Eliminate", "Athens")
    assert table.owner("Athens") == "nobody"
    table.place("German infantry V", "Athens")
    assert (table.owner("Salonika"), land(table, "Greece")) == (ITALY, {ITALY, GERMANY})
    table.go_to(SOVIETS)
    assert table.owner("Marseille") == ITALY
    table.give(GERMANY, "Paris")
    table.go_to("France")
    assert table.owner("Marseille") == GERMANY


def test_every_clause_of_the_rule_set_is_carried_and_proved():
    proved = {
        clause
        for test in globals().values()
        for mark in getattr(test, "pytestmark", ())
        if callable(test) and mark.name == "proves"
        for clause in mark.args
    } | {clause for case in EVENTS for mark in case.marks for clause in mark.args}
    kinds = ("event.", "v2.", "atom-bomb.", "three-sides.", "italy.", "command.", "diplomacy.phase")
    own = [rule for rule in scengen.list_rules(GAME, VARIANTS) if rule.id.startswith(kinds)]
    assert len(own) == 42
    assert [
        rule.id for rule in own if rule.id not in proved or rule.vassal.level is scengen.Level.MANUAL
    ] == []
