format: 1
title: World Tactics
version: "1.0"
licence: MIT
description: >-
  The whole world in 1942, for five powers. The Allies must take both enemy capitals before the Axis grows too rich
  to stop.
credits:
  - The rules follow the fan-written rule set World tactics.
  - The map, set-up and unit strengths are scengen's own.
map: world

powers:
  Soviet Union:
    side: Allies
    adjective: Soviet
    capital: Moscow
    colour: "#c2705f"
    roundel: ["#b3261e", "#e8c547", "#b3261e"]
  Germany:
    side: Axis
    adjective: German
    capital: Germany
    colour: "#8d989d"
    roundel: ["#22262a", "#f4efe2", "#6b757a"]
  United Kingdom:
    side: Allies
    adjective: British
    capital: British Isles
    colour: "#d9b66f"
    roundel: ["#1f3f85", "#f4efe2", "#c0282d"]
  Japan:
    side: Axis
    adjective: Japanese
    capital: Japan
    colour: "#d9925a"
    roundel: ["#f4efe2", "#c0282d", "#c0282d"]
  United States:
    side: Allies
    adjective: American
    capital: Eastern United States
    colour: "#7f9a5e"
    roundel: ["#1f3f85", "#f4efe2", "#1f3f85"]

events:
  allied-victory:
    clause: victory.capitals
    title: Victory by capitals
    when: round-end
    if: {controls: {who: Allies, in: [Germany, Japan]}}
    do: [{win: Allies}]
    ours: Victory is judged at the end of the round.
  axis-victory:
    clause: victory.economic
    title: Economic victory
    when: round-end
    if: {production: {who: Axis, at_least: 84}}
    do: [{win: Axis}]

# What the roles in shared variants, such as event-cards, stand for here. The others have namesakes.
bindings:
  Italy: Germany
  Britain: United Kingdom
  Berlin: Germany
  Rome: Italy
  Tokyo: Japan
  London: British Isles
  Washington: Eastern United States
  Canada: Eastern Canada
  Channel: SZ 21
  Mid-Atlantic: SZ 22
  German coast: SZ 19
  Canadian coast: SZ 11
  American west coast: SZ 3
  Australian coast: SZ 55
  Solomon Sea: SZ 54
  tank: armour
  anti-aircraft gun: flak
  super submarines: super-subs
