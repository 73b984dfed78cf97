"""A scenario of any size: land in rows of hexagons, with a sea down one side."""

import math

import yaml


def write_scenario(folder, count, *, events=0, cards=0):
    across = math.ceil(math.sqrt(1.3 * count))
    cells = [(index % across, index // across) for index in range(count)]
    names = {cell: f"Land {cell[0]} {cell[1]}" for cell in cells}
    rows = cells[-1][1] + 1

    def entry(x, y):
        later = [(x + 1, y), (x + y % 2 - 1, y + 1), (x + y % 2, y + 1)]
        return {
            "borders": [names[cell] for cell in later if cell in names],
            "coasts": [f"Sea {y}"] * (x == 0),
        }

    capitals = {"East": names[across - 1, 0], "West": names[0, 0]}
    setup = {
        name: {"owner": "West" if x < across / 2 else "East", "income": 1, "units": {"infantry": 1}}
        for (x, _), name in names.items()
    }
    for capital in capitals.values():
        setup[capital] |= {"income": 8, "factory": "standard"}
    scenario = {
        "format": 1,
        "title": f"Plain of {count}",
        "map": {
            "territories": {name: entry(*cell) for cell, name in names.items()},
            "sea_zones": {f"Sea {y}": {"borders": [f"Sea {y + 1}"] * (y + 1 < rows)} for y in range(rows)},
        },
        "powers": {power: {"side": power, "capital": capital} for power, capital in capitals.items()},
        "setup": setup,
    }
    places = list(names.values())

    def deed(number):
        power = list(capitals)[number % 2]
        return {"place": {"infantry": 1}, "in": places[number % count], "for": power}

    def event(number):
        held = {"controls": {"who": "West", "in": places[7 * number % count]}}
        return {"if": held | ({"happened": f"event-{number - 1}"} if number % 4 else {}), "roll": "1-3"}

    scenario["events"] = {f"event-{n}": event(n) | {"do": deed(n)} for n in range(events)}
    if cards:
        scenario["decks"] = {"Luck": {"cards": {f"card-{n}": {"do": deed(n)} for n in range(cards)}}}
    folder.mkdir()
    (folder / "scenario.yaml").write_text(yaml.safe_dump(scenario, sort_keys=False), encoding="utf-8")
    return folder
