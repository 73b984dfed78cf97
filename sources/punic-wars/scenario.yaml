format: 1
title: The Punic Wars
version: "1.1"
licence: MIT
description: |
  In 218 BC Hannibal stands on the Ebro with the best army in the world. Rome has more men and more ships, but they
  are spread over Italy. One player leads the Barcid family in Spain and the senate of Carthage; the other leads Rome.

  Hannibal must reach Italy and stir up Rome's allies before the legions take his base in Spain. Grain feeds the best
  troops, so Sicily, Sardinia and Africa matter more than their silver says.
map: mediterranean
calendar: {start: 218 BC}
currency: talents

powers:
  Barcids: {side: Carthaginians, adjective: Barcid, capital: New Carthage, money: 16, colour: "#93ad6e"}
  Rome: {side: Romans, adjective: Roman, capital: Rome, money: 30, colour: "#c97b6d"}
  Carthage: {side: Carthaginians, adjective: Punic, capital: Carthage, money: 14, colour: "#a58bbb"}

units:
  spearman: {domain: land, cost: 3, attack: 1, defence: 2, plural: spearmen}
  warband: {domain: land, cost: 3, attack: 2, defence: 1, bought_by: Barcids, picture: swordsman}
  slinger:
    {domain: land, cost: 4, attack: 1, defence: 1, bought_by: Carthaginians, support: {to: spearman, number: 2}}
  legion: {domain: land, cost: 4, attack: 2, defence: 3, bought_by: Rome, also_costs: {grain: 1}}
  cavalry:
    domain: land
    cost: 5
    attack: 2
    defence: 2
    move: 2
    size: 3
    blitzes: true
    national: {Barcids: {attack: 3}, Carthage: {attack: 3}}
  elephant:
    domain: land
    cost: 6
    attack: 4
    defence: 3
    size: 4
    bought_by: Carthaginians
    also_costs: {grain: 2}
    support: {against: cavalry}
    text: Horses will not face it.
  Hannibal:
    domain: land
    attack: 3
    defence: 3
    move: 2
    picture: standard
    plural: Hannibal
    support: {to: [spearman, warband, cavalry], number: 4}
  trireme: {domain: sea, cost: 6, attack: 2, defence: 2, move: 2, picture: galley}
  quinquereme: {domain: sea, cost: 8, prices: {Carthage: 7}, attack: 3, defence: 3, move: 2}
  transport: {domain: sea, cost: 6, defence: 1, move: 2, capacity: 6, picture: sailboat}

resources:
  grain:
    start: 3
    from: {Lilybaeum: 1, Syracuse: 1, Sardinia: 1, Apulia: 1, Hadrumetum: 2, Gades: 1, Insubria: 1}

terrain:
  high mountains: {in: Alps, defence: 1, move_cost: 2, except: {elephant: {attack: -2}}}
  hills: {in: [Cantabria, Celtiberia, Samnium, Bruttium, Illyria], defence: 1, units: [spearman, warband, legion]}

rules:
  factories:
    sizes:
      city: {cost: 12, called: city, picture: temple, least_value: 2}
  victory: {points: 8, rounds: 17}

options:
  alpine winter: {text: "Crossing the Alps costs Hannibal men and beasts, as it did in 218 BC."}
