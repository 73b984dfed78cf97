format: 1
title: Road to War
version: "1.1"
licence: MIT
description: >-
  Summer 1935. Europe is at peace, and each half year brings a crisis that may lead to the next. By the time war comes,
  the borders and the alliances may not be the ones that history remembers.
credits:
  - The diplomatic events follow the fan-written rule set Road to war.
  - The map, set-up, units, declarations of war and victory conditions are scengen's own.
map: europe
calendar: {start: Summer 1935, seasons: [Summer, Winter]}

standard_units: true
units:
  headquarters:
    domain: land
    plural: headquarters
    picture: headquarters
    defence: 1
    move: 2
    supports: [infantry, tank]
    text: Only events bring one.

powers:
  Germany:
    {side: Axis, adjective: German, capital: Berlin, money: 12, colour: "#8d989d",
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

rules:
  diplomacy: {}
  neutrals: {closed: false}
  factories:
    sizes:
      minor:
        cost: 8
        builds: [militia, infantry, artillery, anti-aircraft gun, fighter, transport, submarine, destroyer]
      major: {cost: 15, least_value: 3, upgrade_cost: 7}

ours:
  season.calendar: A round is six months throughout. The rule set shortens it to three once a war begins.

standing:
  demilitarised-Rhineland:
    clause: event.rhineland
    while: {not: {happened: rhineland}}
    apply: [{idle: [Rhineland, Ruhr]}]
  germany-at-peace:
    clause: diplomacy.peace
    ours: The loss is a fixed sum, a half to three quarters of what the power starts with. Mobilising is going to war.
    while: {not: {at_war: {who: Germany}}}
    apply: [{income: -13, for: Germany}, {forbid: attack, for: Germany}]
  italy-at-peace:
    clause: diplomacy.peace
    while: {not: {at_war: {who: Italy}}}
    apply: [{income: -8, for: Italy}, {forbid: attack, for: Italy}]
  Soviet-Union-at-peace:
    clause: diplomacy.peace
    while: {not: [{at_war: {who: Soviet Union}}, {happened: turkey-joins-italy}]}
    apply: [{income: -36, for: Soviet Union}, {forbid: attack, for: Soviet Union}]
  france-at-peace:
    clause: diplomacy.peace
    while: {not: {at_war: {who: France}}}
    apply: [{income: -12, for: France}, {forbid: attack, for: France}]
  britain-at-peace:
    clause: diplomacy.peace
    while: {not: {at_war: {who: United Kingdom}}}
    apply: [{income: -13, for: United Kingdom}, {forbid: attack, for: United Kingdom}]
  america-at-peace:
    clause: diplomacy.peace
    while: {not: {at_war: {who: United States}}}
    apply: [{income: -18, for: United States}, {forbid: attack, for: United States}]
  soviet-deliveries:
    clause: event.pact-extended
    while: {happened: pact-extended, not: {at_war: {who: Germany, with: Soviet Union}}}
    apply: [{income: 5, for: Germany}, {income: -5, for: Soviet Union}]
  greater-Soviet-deliveries:
    clause: event.soviet-cooperation
    while: {happened: soviet-cooperation, not: {at_war: {who: Germany, with: Soviet Union}}}
    apply: [{income: 5, for: Germany}, {income: -5, for: Soviet Union}]
