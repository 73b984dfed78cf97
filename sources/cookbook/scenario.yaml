format: 1
title: Cookbook
version: "1.0"
licence: MIT
description: A small war with the standard units, on which each recipe of the cookbook can be tried.
calendar: {start: Spring 1900}

map:
  territories:
    Redhaven: {borders: [Mill], coasts: [Bay]}
    Mill: {borders: [Ford], coasts: [Bay]}
    Ford: {borders: [Marches, Greenwood, Heath]}
    Greenwood: {borders: [Heath]}
    Marches: {borders: [Highlands, Heath], coasts: [Bay]}
    Heath: {borders: [Highlands, Peaks]}
    Highlands: {borders: [Bluefort, Peaks]}
    Peaks: {}
    Bluefort: {coasts: [Ocean]}
    Isle: {coasts: [Bay, Ocean]}
  sea_zones: {Bay: {}, Ocean: {}}
  canals:
    The Narrows: {kind: strait, joins: [Bay, Ocean], controlled_by: Isle}

powers:
  Red: {side: League, capital: Redhaven, money: 30, colour: "#c2705f"}
  Blue: {side: Empire, capital: Bluefort, money: 30, colour: "#7f8fa6"}
  Green: {side: League, capital: Greenwood, money: 10, colour: "#7f9a5e"}

setup:
  Redhaven: {owner: Red, income: 8, factory: standard, units: {infantry: 2, tank: 1, fighter: 1, bomber: 1}}
  Mill: {owner: Red, income: 2, factory: standard, units: {infantry: 1}}
  Ford: {owner: Red, income: 2, units: {infantry: 3, tank: 1}}
  Greenwood: {owner: Green, income: 4, factory: standard, units: {infantry: 2}}
  Marches: {owner: Blue, income: 2, units: {infantry: 2}}
  Heath: {owner: Blue, income: 1}
  Highlands: {owner: Blue, income: 2, units: {infantry: 1}}
  Bluefort: {owner: Blue, income: 10, factory: standard, units: {infantry: 5, artillery: 1, tank: 2, fighter: 1}}
  Isle: {owner: Blue, income: 1}
  Bay: {forces: {Red: {transport: 1, submarine: 1, destroyer: 1}}}
  Ocean: {forces: {Blue: {battleship: 1, transport: 1}}}

events:
  league-wins: {when: round-end, if: {controls: {who: League, in: Bluefort}}, do: [{win: League}]}
  empire-wins: {when: round-end, if: {controls: {who: Empire, in: Redhaven}}, do: [{win: Empire}]}
