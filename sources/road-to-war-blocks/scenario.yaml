format: 1
title: Road to War, with blocks
version: "1.0"
licence: MIT
description: >-
  January 1935. Europe is at peace, and each month may bring a crisis. Armies are blocks whose strength only their owner
  sees, and an offensive goes no further than its headquarters and its supply.
credits:
  - The diplomatic events follow the fan-written rule set Road to war.
  - >-
    That rule set adds to a commercial game. The base game here is scengen's own: the map, the blocks, the order of
    battle, and every rule in the chapter "How to play".
map: europe-hexes
calendar:
  start: January 1935
  seasons: [January, February, March, April, May, June, July, August, September, October, November, December]
currency: PP
events_of: road-to-war

# A strength of 1 is single fire, 2 is double, 3 triple and 4 quadruple.
units:
  infantry: {steps: 4, attack: 1, defence: 2, move: 2, cost: 4, step_cost: 2, echelon: corps}
  cavalry: {steps: 3, attack: 1, defence: 1, move: 3, cost: 4, step_cost: 2, echelon: corps}
  mechanised:
    {steps: 3, attack: 1, defence: 2, move: 3, cost: 6, step_cost: 3, echelon: corps, plural: mechanised corps}
  armour: {steps: 4, attack: 2, defence: 2, move: 3, cost: 8, step_cost: 4, echelon: corps, plural: armoured corps}
  reserves: {steps: 2, attack: 1, defence: 1, move: 2, step_cost: 2, symbol: militia, echelon: corps}
  battle headquarters:
    {steps: 3, attack: 1, defence: 1, move: 3, step_cost: 5, command: 3, air_strike: true, zone: false, echelon: army}
  theatre headquarters:
    {steps: 4, attack: 1, defence: 1, move: 2, step_cost: 8, command: 8, air_strike: true, zone: false,
     echelon: army-group}
  supreme headquarters: {steps: 2, attack: 1, defence: 1, move: 2, step_cost: 8, command: 20, zone: false}
powers:
  Germany:
    {side: Axis, adjective: German, capital: Berlin, money: 6, colour: "#8d989d",
     roundel: ["#22262a", "#f4efe2", "#6b757a"]}
  Italy:
    {side: Axis, adjective: Italian, capital: Rome, money: 6, colour: "#a583b0",
     roundel: ["#2e7d46", "#f4efe2", "#c0282d"]}
  Soviet Union:
    {side: Soviets, adjective: Soviet, capital: Moscow, money: 10, colour: "#c2705f",
     roundel: ["#b3261e", "#e8c547", "#b3261e"]}
  France:
    {side: Allies, adjective: French, capital: Paris, money: 6, colour: "#6f97c9",
     roundel: ["#c0282d", "#f4efe2", "#1f3f85"]}
  United Kingdom:
    {side: Allies, adjective: British, capital: London, money: 8, colour: "#d9b66f",
     roundel: ["#1f3f85", "#f4efe2", "#c0282d"]}
  United States:
    {side: Allies, adjective: American, capital: Washington, money: 3, colour: "#7f9a5e",
     roundel: ["#1f3f85", "#f4efe2", "#1f3f85"]}

regions:
  German cities: [Berlin, Hamburg, Ruhr, Munich, Leipzig, Breslau, Königsberg]
  Italian cities: [Rome, Milan, Venice, Naples, Taranto, Palermo]
  The West front: [0101-2119, 0120-1526]
  The Mediterranean front: [1620-3134, 0127-1534, 3224-5034]
  The northern East front: [2201-5014]
  The southern East front: [2215-5019, 3220-5023]
counters:
  German air power: {start: 1, most: 2}
  heavy German armour: {most: 1}
  early German reinforcements: {most: 1}
rules:
  diplomacy: {}
  blocks: {}
  step_dice: {}
  stacking: {most: 4}
  zones_of_control: {zone_to_zone: true}
  command: {activation: true}
  supply:
    by_sea: true
    attrition: true
    sources:
      {Germany: [Berlin, Ruhr], Italy: Rome, Soviet Union: [Moscow, Gorki, Stalingrad], France: [Paris, Marseille],
       United Kingdom: [London, Glasgow], United States: Washington}
  sea_moves: {cost: 1, landing_range: 4}
  step_limits:
    limits: {for: Germany, units: armour, steps: 2, until: {counter: {name: heavy German armour, at_least: 1}}}
  surrender:
    capitals:
      {Austria: Vienna, Bohemia: Prague, Slovakia: Bratislava, Poland: Warsaw, Belgium: Brussels, Holland: Amsterdam,
       Ireland: Dublin, Denmark: Copenhagen, Norway: Oslo, Sweden: Stockholm, Finland: Helsinki, Spain: Madrid,
       Portugal: Lisbon, Hungary: Budapest, Yugoslavia: Belgrade, Albania: Tirana, Romania: Bucharest, Bulgaria: Sofia,
       Greece: Athens, Turkey: Ankara, Baltic States: Riga, Persia: Tabriz}
ours:
  hex.movement: &base The rule set adds to a game that we do not have. This rule is part of a base game of our own.
  hex.control: *base
  hex.production: *base
  hex.blocks: *base
  hex.combat: >-
    This rule is part of a base game of our own. In the rule set's words, a strength of 1 is single fire, 2 is double,
    3 triple and 4 quadruple, and air power is the attack of a headquarters.
  hex.zones: *base
  hex.command: *base
  hex.supply: *base
  hex.sea-moves: *base
  hex.surrender: *base
standing:
  demilitarised-Rhineland:
    clause: event.rhineland
    while: {not: {happened: rhineland}}
    apply: [{idle: [Cologne, Ruhr]}]
  German-double-fire:
    clause: event.blitzkrieg
    while: {counter: {name: German air power, at_least: 2}}
    apply: [{strength: 1, units: [battle headquarters, theatre headquarters], for: Germany, on: attack}]
  germany-at-peace:
    clause: diplomacy.peace
    ours: The loss is a fixed sum. Mobilising is going to war, and only a power at war may invade a neutral.
    while: {not: {at_war: {who: Germany}}}
    apply: [{income: -20, for: Germany}, {forbid: attack, for: Germany}]
  italy-at-peace:
    clause: diplomacy.peace
    while: {not: {at_war: {who: Italy}}}
    apply: [{income: -11, for: Italy}, {forbid: attack, for: Italy}]
  Soviet-Union-at-peace:
    clause: diplomacy.peace
    while: {not: [{at_war: {who: Soviet Union}}, {happened: turkey-joins-italy}]}
    apply: [{income: -34, for: Soviet Union}, {forbid: attack, for: Soviet Union}]
  france-at-peace:
    clause: diplomacy.peace
    while: {not: {at_war: {who: France}}}
    apply: [{income: -15, for: France}, {forbid: attack, for: France}]
  britain-at-peace:
    clause: diplomacy.peace
    while: {not: {at_war: {who: United Kingdom}}}
    apply: [{income: -19, for: United Kingdom}, {forbid: attack, for: United Kingdom}]
  america-at-peace:
    clause: diplomacy.peace
    while: {not: {at_war: {who: United States}}}
    apply: [{income: -23, for: United States}, {forbid: attack, for: United States}]
  soviet-deliveries:
    clause: event.pact-extended
    while: {happened: pact-extended, not: {at_war: {who: Germany, with: Soviet Union}}}
    apply: [{income: 5, for: Germany}, {income: -5, for: Soviet Union}]
  greater-Soviet-deliveries:
    clause: event.soviet-cooperation
    while: {happened: soviet-cooperation, not: {at_war: {who: Germany, with: Soviet Union}}}
    apply: [{income: 5, for: Germany}, {income: -5, for: Soviet Union}]
