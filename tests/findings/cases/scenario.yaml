# What a scenario means.

base-covers-nothing:
  from: game
  scenario.yaml:
    "Ford: {borders": "Isle: {coasts: [Bay]}\n    Ford: {borders"
    "Ford: {income: 2}": "Isle: {owner: Red, air_base: small}"
    +: "rules: {air_bases: {defends_sea: «false¦true», sizes: {small: {cost: 5, capacity: 3}}}}"
base-off-coast:
  from: game
  scenario.yaml:
    "owner: Red,": "owner: Red, naval_bases: [«Deep¦Bay»],"
    +: "rules: {naval_bases: {cost: 10}}"
base-over-capacity:
  from: game
  scenario.yaml:
    "units: {foot: 2}": "air_base: small, units: {plane: «4¦3»}"
    +: "rules: {air_bases: {sizes: {small: {cost: 5, capacity: 3}}}}"
beyond-triplea:
  run: build . --target triplea
  from: game
  scenario.yaml:
    "powers:": "decks:\n  Luck:\n    cards:\nCARDSpowers:"
    CARDS: !repeat [«121¦120», "      gift#: {do: {money: 1, for: Red}}\n"]
broken-route:
  from: convoys
  scenario.yaml: {"[Bay, Deep]": "[«Bay¦Bay, Deep»]"}
broken-route, over land:
  from: convoys
  scenario.yaml: {"[Bay, Deep]": "[Bay, «Ford, ¦»Deep]"}
clause-id:
  from: game
  scenario.yaml: {+: "clause_ids: {event.west-wins: victory.one, event.east-wins: victory.«one¦two»}"}
convoy-choke-point:
  from: convoys
  scenario.yaml: {"coasts: [Bay]": "coasts: [Bay«¦, Deep»]", "coasts: [Deep]": "coasts: [«¦Bay, »Deep]"}
convoy-zone-off-route:
  from: convoys
  scenario.yaml: {"coasts: [Bay]": "coasts: [Bay, Deep]", "[Bay, Deep]}\nunits": "[«¦Bay, »Deep]}\nunits"}
convoy-zone-out-of-reach:
  from: convoys
  scenario.yaml: {"cost: 8, attack: 2, defence: 2": "cost: 8, «capacity: 2¦attack: 2»"}
factory-cannot-launch:
  from: game
  scenario.yaml:
    "owner: Red,": "owner: Red, naval_bases: [Bay],"
    "owner: Blue,": "owner: Blue, naval_bases: [Deep],"
    +: "rules: {naval_bases: {cost: 10}, factories: {sizes: {standard: {builds: [foot, plane«¦, ship»]}}}}"
factory-cannot-launch, no base yet:
  from: game
  scenario.yaml:
    "owner: Red,": "owner: Red, naval_bases: [Bay],"
    "owner: Blue,": "owner: Blue,«¦ naval_bases: [Deep],»"
    +: "rules: {naval_bases: {cost: 10}}"
grounded-aircraft:
  from: game
  scenario.yaml: {"move: 4": "move: «1¦2»"}
grounded-aircraft, on a far island:
  from: game
  scenario.yaml:
    "Ford: {borders": "Isle: {coasts: [Far]}\n    Ford: {borders"
    "Deep: {}": "Deep: {borders: [Far]}\n    Far: {}"
    "Ford: {income: 2}": "Isle: {owner: Red, units: {plane: 1}}"
    "move: 4": "move: «2¦3»"
illegal-setup:
  from: game
  scenario.yaml: {"capital: Hill": "capital: «Ford¦Hill»"}
illegal-setup, enemies together:
  from: game
  scenario.yaml: {"Ford: {income: 2}": "Ford: {owner: Red, forces: {«Blue¦Red»: {foot: 1}}}"}
illegal-setup, an owned sea:
  from: game
  scenario.yaml: {"Ford: {income: 2}": "«Bay¦Ford»: {owner: Red}"}
illegal-setup, a minor's land:
  from: game
  scenario.yaml:
    "Ford: {income: 2}": "Ford: {owner: «Blue¦Red»}"
    +: "rules: {minors: {controller: Red, nations: {Fordmen: Ford}}}"
impossible-effect:
  from: game
  scenario.yaml: {+: "  gift: {when: round-end, do: [{give: «Bay¦Ford», to: Red}]}"}
impossible-effect, a missing family:
  from: game
  scenario.yaml:
    +: "  idea: {when: round-end, do: [{research_rolls: 1, for: Red}]}«¦\nrules: {research: {roll_cost: 5, advances: {jets: {units: {plane: {defence: 1}}}}}}»"
impossible-unit:
  from: game
  scenario.yaml: {"move: 4": "move: 4, «blitzes¦raids»: true"}
impossible-unit, more than a die:
  from: game
  scenario.yaml: {"attack: 1": "attack: «7¦6»"}
no-victory:
  from: game
  scenario.yaml: {"{win: East}": "{win: «West¦East»}"}
script-cycle:
  from: game
  scenario.yaml:
    +: |-
      #
        hen: {when: round-end, if: {happened: egg}, do: [{money: 1, for: Red}]}
        egg: {when: round-end, if: {«happened: hen¦from: round 2»}, do: [{money: 1, for: Red}]}
script-never-fires:
  from: game
  scenario.yaml:
    +: "  boom: {when: round-end, if: {production: {who: Red, at_least: «13¦12»}}, do: [{money: 1, for: Red}]}"
script-never-fires, no round fits:
  from: game
  scenario.yaml:
    +: "  boom: {when: round-end, if: {from: round 3, until: round «2¦3»}, do: [{money: 1, for: Red}]}"
script-never-fires, a victory:
  from: game
  scenario.yaml:
    "Ford: {borders": "Isle: {coasts: [Bay]}\n    Ford: {borders"
    "in: Port": "in: Isle"
    "cost: 8,": "cost: 8,«¦ capacity: 2,»"
too-many-units:
  from: game
  scenario.yaml:
    "powers:": "KINDSpowers:"
    KINDS: !repeat [10, "  horde#: {domain: land, cost: 1}\n"]
    "{foot: 2}": "{HORDESfoot: «8¦7»}"
    HORDES: !repeat [10, "horde#: 9999, "]
unbuildable-unit:
  from: game
  scenario.yaml: {"cost: 9, ": "«¦cost: 9, »"}
unbuildable-unit, no factory makes it:
  from: game
  scenario.yaml: {+: "rules: {factories: {sizes: {standard: {builds: [foot, ship«¦, plane»]}}}}"}
unbuildable-unit, unless it is captured:
  from: game
  scenario.yaml:
    "units:\n": |
      units:
        gun: {domain: land, cost: 3, when_taken: captured«¦, captured_as: wreck»}
        wreck: {domain: land, when_taken: captured}
unbuildable-unit, unless it needs no factory:
  from: game
  scenario.yaml:
    "cost: 3,": "cost: 3,«¦ needs_factory: false,»"
    "cost: 9, ": ""
    "cost: 8, ": ""
    "Red, income: 5, factory: standard": "Red, income: 5"
    "Blue, income: 5, factory: standard": "Blue, income: 5"
    +: "rules: {factories: {sizes: {standard: {}}}}"
unbuildable-unit, unless a power places anywhere:
  from: game
  scenario.yaml:
    "money: 10}": "money: 10«¦, places_anywhere: true»}"
    +: "rules: {factories: {sizes: {standard: {builds: [ship, plane]}}}}"
unknown-picture:
  from: game
  scenario.yaml: {"cost: 3,": "cost: 3, picture: «infantri¦infantry»,"}
unprintable-name:
  from: game
  scenario.yaml: {"Ford: {borders": "«東京¦Київ»: {borders: [Ford]}\n    Ford: {borders"}
unreachable-capital:
  from: game
  scenario.yaml: {"Ford: {borders: [Port]}": "Ford: {}", "cost: 8,": "cost: 8,«¦ capacity: 2,»"}
unusable-size:
  from: game
  scenario.yaml: {+: "rules: {factories: {sizes: {standard: {cost: 9}, huge: {cost: 20, least_value: «6¦5»}}}}"}
victory-at-start:
  from: game
  scenario.yaml: {"who: West, in: Port": "who: West, in: «Hill¦Ford»"}
wrong-element:
  from: game
  scenario.yaml: {"{foot: 2}": "{«ship¦plane»: 2}"}
wrong-element, placed by a script:
  from: game
  scenario.yaml: {+: "  fleet: {when: round-end, do: [{place: {ship: 1}, in: «Hill¦Bay», for: Red}]}"}
unused-strength:
  from: game
  scenario.yaml: {"powers:": "  gun: {domain: land, cost: 5, anti_air: 1, defence: «2¦0»}\npowers:"}
based-on-itself:
  from: game
  scenario.yaml:
    "  ship:": "  guard: {based_on: «elite¦foot»}\n  elite: {based_on: guard, domain: land}\n  ship:"
impossible-rule:
  from: game
  scenario.yaml:
    +: "borders: {river: {between: [[Hill, «Port¦Ford»]], attack: -1}}"
cannot-pass:
  from: game
  scenario.yaml:
    "defence: 2}": "defence: 2, vassal: {traits: '«imob¦immob»;n;V;'}}"
unknown-option, passed to TripleA:
  from: game
  scenario.yaml:
    "defence: 2}": "defence: 2, triplea: {«isMarin¦isMarine»: 1}}"
impossible-unit, a standard one and a small die:
  from: game
  scenario.yaml:
    +: "standard_units: true\ndice: «3¦4»"
condition-order:
  from: game
  scenario.yaml:
    +: "conditions:\n  early: {not: «late¦{from: round 3}»}\n  late: {from: round 3}"
cannot-absorb:
  from: game
  scenario.yaml: {"Hill: {borders": "Hill: {absorbs: «Fort¦Ford», borders"}
