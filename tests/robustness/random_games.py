"""Valid scenarios, made by chance: every rule family and kind of script, under awkward names."""

import random

import yaml

from scengen.diagnostics import loose

FRAGMENTS = [
    *(
        "NO",
        "1914",
        "007",
        "true",
        "null",
        "all",
        "Neutral",
        "Sea Zone",
        "con",
        "-1",
        "map",
        "factory",
        "PUs",
    ),
    *(
        "Köln",
        "Москва",
        "Île",
        "東京",
        "ß",
        "😀",
        "R&D",
        "<b>",
        "</html>",
        "]]>",
        "a:b",
        "a;b",
        "a,b",
        "a=b",
        "a|b",
    ),
    *(
        "a/b",
        "..",
        "back\\",
        "O'Neil",
        '"q"',
        "{1+1}",
        "x$Cash$",
        "(1,2)",
        "#1",
        "100%",
        "!",
        "~",
        "*",
        "?",
        "@x@",
    ),
]


class RandomGame:
    def __init__(self, seed):
        self.chance = random.Random(seed)
        self._taken = set()
        self.land, self.seas, self.powers = self.names(5, 8), self.names(1, 3), self.names(2, 3)
        self.sides = self.names(2, 2)
        self.foot, self.horse, self.plane, self.ship, self.ferry, self.gun = self.names(6, 6)
        self.small, self.large, self.field, self.advance = self.names(4, 4)
        self.owners = {land: self.powers[at % len(self.powers)] for at, land in enumerate(self.land[:-1])}
        self.rules = self._rules()
        self.events = {}
        for name in self.names(1, 4):
            self.events[name] = self._event()
        self.scenario = self._scenario()

    def write(self, folder):
        folder.mkdir(exist_ok=True)
        text = yaml.safe_dump(self.scenario, sort_keys=False, allow_unicode=True)
        (folder / "scenario.yaml").write_text(text, encoding="utf-8")
        return folder

    def names(self, fewest, most):
        names = []
        for _ in range(self.chance.randint(fewest, most)):
            while loose(name := self.text()) in self._taken:
                pass
            self._taken.add(loose(name))
            names.append(name)
        return names

    def text(self):
        return " ".join(self.chance.choices(FRAGMENTS, k=self.chance.randint(1, 2)))

    def _some(self, entries, share=0.5):
        return {key: value for key, value in entries.items() if self.chance.random() < share}

    def _scenario(self):
        pick, number = self.chance.choice, self.chance.randint
        territories = {
            land: {
                "borders": [*{self.land[at - 1]: 0, pick(self.land[:at]): 0}] if at else [],
                "coasts": [self._shore(land)],
            }
            for at, land in enumerate(self.land)
        }
        setup = {
            land: {"owner": owner, "income": number(1, 4), "units": {self.foot: number(1, 3)}}
            for land, owner in self.owners.items()
        }
        for capital in self.land[: len(self.powers)]:
            setup[capital] |= {"income": 6, "factory": self.large}
            setup[capital]["units"] |= self._some({self.horse: 1, self.plane: 1, self.gun: 1})
            setup[capital] |= {"air_base": self.field} if "air_bases" in self.rules else {}
            setup[capital] |= {"naval_bases": [self._shore(capital)]} if "naval_bases" in self.rules else {}
        setup[self.seas[0]] = {"forces": {self.powers[0]: {self.ship: 1, self.ferry: 1}}}
        cards = {name: {"text": self.text(), "do": [self._effect()]} for name in self.names(1, 3)}
        return {
            "format": 1,
            "title": self.text(),
            "description": self.text(),
            "currency": self.text(),
            "calendar": {"start": "Spring 1900"},
            "map": {
                "territories": territories,
                "sea_zones": {sea: {"borders": self.seas[:at][-1:]} for at, sea in enumerate(self.seas)},
            },
            "units": self._units(),
            "powers": {
                power: {"side": self.sides[at % 2], "capital": self.land[at], "money": number(10, 30)}
                for at, power in enumerate(self.powers)
            },
            "rules": self.rules,
            "setup": setup,
            "events": self.events,
            "standing": {
                name: {"while": self._condition(), "apply": [self._modifier()]} for name in self.names(0, 2)
            },
            "decks": {name: {"cards": cards} for name in self.names(0, 1)},
        }

    def _shore(self, land):
        return self.seas[self.land.index(land) % len(self.seas)]

    def _units(self):
        def unit(domain, **abilities):
            figures = {key: self.chance.randint(1, 4) for key in ("attack", "defence")}
            return (
                {"domain": domain, "cost": self.chance.randint(3, 9), "text": self.text()}
                | figures
                | abilities
            )

        return {
            self.foot: unit("land"),
            self.horse: unit("land", move=2, **self._some({"blitzes": True, "supports": [self.foot]})),
            self.plane: unit("air", move=4, **self._some({"raids": True, "lands_on_carriers": True})),
            self.ship: unit("sea", move=2, **self._some({"hits": 2, "deck": 1, "bombards": True})),
            self.ferry: unit("sea", move=2, capacity=4),
            self.gun: {"domain": "land", "cost": 5, "anti_air": 1},
        }

    def _rules(self):
        work = {"by": [self.ship], "cost": 2}
        sizes = {self.small: {"cost": 8, "builds": [self.foot]}, self.large: {"cost": 15, "upgrade_cost": 7}}
        minor_land = self.land[len(self.powers)]
        return {"factories": {"sizes": sizes}} | self._some(
            {
                "minors": {
                    "controller": self.owners[minor_land],
                    "name": self.text(),
                    "nations": {self.names(1, 1)[0]: [minor_land]},
                },
                "convoys": {"zones": {self.seas[0]: {"owner": self.powers[0], "value": 2}}},
                "air_bases": {"sizes": {self.field: {"cost": 5, "capacity": 3}}},
                "naval_bases": {"cost": 10},
                "research": {
                    "roll_cost": 5,
                    "advances": {self.advance: {"units": {self.plane: {"defence": 1}}}},
                },
                "neutrals": self.chance.choice([{"closed": True}, {"fee": 3}, {"garrison": self.foot}]),
                "mines": {"laying": work, "sweeping": dict(work)},
                "economy": {"collected": "turn-start"},
                "anti_air": {"cumulative": True},
            }
        )

    def _event(self):
        moment = self.chance.choice(
            ["round-start", "turn-start", "after-combat-move", "turn-end", "round-end"]
        )
        when = self.chance.choice(
            [{"when": moment}, {"when": moment}, {"offered_to": self.powers[0], "cost": 1}]
        )
        more = self._some({"title": self.text(), "text": self.text(), "roll": "1-3", "times": 2})
        return when | more | {"if": self._condition(), "do": [self._effect(), self._effect()]}

    def _condition(self):
        power, land = self.chance.choice(self.powers), self.chance.choice(list(self.owners))
        choices = [
            {"season": "Winter"},
            {"from": "round 2"},
            {"controls": {"who": power, "in": land}},
            {"occupies": {"who": power, "in": land}},
            {"production": {"who": power, "at_least": 5}},
            {"any": [{"season": "Summer"}, {"not": {"controls": {"who": self.sides[0], "in": land}}}]},
            *({"happened": name} for name in self.events),
        ]
        return self.chance.choice(choices)

    def _modifier(self):
        power, land = self.chance.choice(self.powers), self.chance.choice(list(self.owners))
        choices = [
            {"income": self.chance.choice([-2, 3]), "for": power},
            {"idle": land},
            {"strength": 1, "units": self.foot, "for": power, "in": land},
            {"strength": -1, "units": self.horse, "on": "attack"},
            {"cost": 1, "units": self.foot, "for": power},
            {"forbid": "attack", "units": self.horse, "for": power},
            {"manual": self.text()},
        ]
        return self.chance.choice(choices)

    def _effect(self):
        power, land = self.chance.choice(self.powers), self.chance.choice(list(self.owners))
        money = {"money": self.chance.choice([-3, 5]), "for": power}
        choices = [
            money,
            {"place": {self.foot: 2}, "in": land, "for": power},
            {"place": {self.ship: 1}, "in": self.seas[-1], "for": power},
            {"place": {self.foot: 1}, "in": {"held_by": power}, "for": power},
            {"remove": 1, "units": self.foot, "in": land, "for": power},
            {"give": self.land[len(self.powers)], "to": power},
            {"apply": [self._modifier()]},
            {"roll": "1-2", "then": [dict(money)], "otherwise": [{"manual": self.text()}]},
            {"choose": {name: [dict(money)] for name in self.names(2, 2)}, "by": power},
            *([{"technology": self.advance, "for": power}] if "research" in self.rules else []),
        ]
        return self.chance.choice(choices)
