# yaml-language-server: $schema=schema.json
format: 1
title: TITLE
calendar: {start: Spring 1900}

# Write each border once. A board is laid out from these.
map:
  territories:
    Northkeep: {borders: [High Moor, Mill Ford], coasts: [Cold Bay]}
    High Moor: {borders: [Mill Ford, Old Wood]}
    Mill Ford: {borders: [Old Wood, Low Meadow], coasts: [Cold Bay, Warm Bay]}
    Old Wood: {borders: [Low Meadow]}
    Low Meadow: {borders: [Southkeep]}
    Southkeep: {borders: [Mill Ford], coasts: [Warm Bay]}
  sea_zones:
    Cold Bay: {borders: [Warm Bay]}
    Warm Bay:

# Infantry, tank, fighter, transport and so on. Write `units:` to add your own.
standard_units: true

# In turn order.
powers:
  North: {side: Highlands, adjective: Northern, capital: Northkeep, money: 12}
  South: {side: Lowlands, adjective: Southern, capital: Southkeep, money: 15}

# A territory without an owner is neutral.
setup:
  Northkeep: {owner: North, income: 6, factory: standard, units: {infantry: 3, tank: 1}}
  High Moor: {owner: North, income: 2, units: {infantry: 2}}
  Mill Ford: {income: 3, units: {infantry: 1}}
  Old Wood: {income: 1}
  Low Meadow: {owner: South, income: 2, units: {infantry: 2}}
  Southkeep: {owner: South, income: 6, factory: standard, units: {infantry: 3, artillery: 1}}
  Cold Bay: {forces: {North: {destroyer: 1}}}
  Warm Bay: {forces: {South: {destroyer: 1}}}

# A house rule. Low rolls hit, so a lower strength is worse.
standing:
  deep-snow:
    while: {season: Winter}
    apply: [{strength: -1, units: tank, on: attack}]

events:
  north-wins: {when: round-end, if: {controls: {who: North, in: Southkeep}}, do: [{win: Highlands}]}
  south-wins: {when: round-end, if: {controls: {who: South, in: Northkeep}}, do: [{win: Lowlands}]}
