"""A game of 2,400 hexes and 500 blocks, in which every hex of land has an owner."""

import random

import yaml

COLUMNS, ROWS = 60, 40


def write_hex_scenario(folder):
    chance = random.Random(1)
    rows = (chance.choices(".fh~", (12, 3, 2, 0), k=COLUMNS - 6) + ["~"] * 6 for _ in range(ROWS))
    front = [(column, row) for column in range(5) for row in range(1, ROWS + 1)] * 2
    kinds = ("infantry", "infantry", "armour")
    scenario = {
        "format": 1,
        "title": "The long front",
        "map": {
            "hexes": {
                **{"columns": COLUMNS, "rows": ROWS, "cities": {"Westby": "0220", "Eastby": "5020"}},
                "pictures": {
                    "key": {"f": "forest", "h": "hills", "~": "sea"},
                    "text": "\n".join(map("".join, rows)),
                },
            }
        },
        "terrain": {"forest": {"move_cost": 2}, "hills": {"move_cost": 2, "defence": 1}},
        "units": {
            "infantry": {"steps": 4, "attack": 1, "defence": 2, "move": 3},
            "armour": {"steps": 3, "attack": 2, "defence": 2, "move": 5},
        },
        "powers": {"West": {"side": "West"}, "East": {"side": "East"}},
        "setup": {"0101-2740": {"owner": "West"}, "2801-5440": {"owner": "East"}},
        "order_of_battle": {
            power: {
                str(number): [kinds[number % 3], f"{first + column:02}{row:02}"]
                for number, (column, row) in enumerate(front[:250], 1)
            }
            for power, first in (("West", 21), ("East", 30))
        },
        "rules": {"blocks": {}, "step_dice": {}, "zones_of_control": {}, "stacking": {"most": 4}},
    }
    folder.mkdir()
    (folder / "scenario.yaml").write_text(yaml.safe_dump(scenario, sort_keys=False), encoding="utf-8")
    return folder
