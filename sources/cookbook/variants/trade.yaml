# Money and resources
format: 1
title: A power trades one resource for another
description: Red may sell 2 grain for 7 money once in each turn.
add:
  resources:
    grain: {stocks: {Red: 3}}
  events:
    sell-grain: {offered_to: Red, also_costs: {grain: 2}, times: always, do: {money: 7, for: Red}}
