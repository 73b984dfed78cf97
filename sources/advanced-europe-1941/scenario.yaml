format: 1
title: Advanced Europe 1941
version: "1.1"
licence: MIT
description: >-
  22 June 1941. Germany and its minor allies turn east, Britain fights on at sea and in the desert, and America
  begins to arm. Air bases, ports, convoys and the seasons decide where each side can strike.
credits:
  - The special rules follow the fan-written rule set Advanced Europe 1941.
  - The map, set-up, unit table and victory conditions are scengen's own.
map: europe
calendar: {start: Spring 1941}

# The units are those of ../standard.yaml, and the one that research brings.
standard_units: true
units:
  rocket: {domain: air, cost: 4, move: 3, raids: true, expended: true}

powers:
  Germany:
    side: Axis
    adjective: German
    capital: Berlin
    money: 60
    colour: "#8d989d"
    roundel: ["#22262a", "#f4efe2", "#6b757a"]
  Soviet Union:
    side: Allies
    adjective: Soviet
    capital: Moscow
    money: 40
    colour: "#c2705f"
    roundel: ["#b3261e", "#e8c547", "#b3261e"]
  United Kingdom:
    side: Allies
    adjective: British
    capital: London
    money: 42
    colour: "#d9b66f"
    roundel: ["#1f3f85", "#f4efe2", "#c0282d"]
  Italy:
    side: Axis
    adjective: Italian
    capital: Rome
    money: 20
    colour: "#a583b0"
    roundel: ["#2e7d46", "#f4efe2", "#c0282d"]
  United States:
    side: Allies
    adjective: American
    capital: Washington
    money: 40
    colour: "#7f9a5e"
    roundel: ["#1f3f85", "#f4efe2", "#1f3f85"]

events:
  axis-victory:
    clause: victory.capitals
    title: Victory by capitals
    when: round-end
    if: {controls: [{who: Axis, in: Berlin}, {who: Axis, in: [Moscow, London, Washington], at_least: 2}]}
    do: [{win: Axis}]
    ours: The rule set has no victory condition.
  allied-victory:
    clause: victory.capitals
    title: Victory by capitals
    when: round-end
    if: {controls: {who: Allies, in: [Berlin, Rome]}}
    do: [{win: Allies}]
