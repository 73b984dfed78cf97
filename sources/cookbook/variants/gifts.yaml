# Money and resources
format: 1
title: A power sends money to an ally
description: Red may send Green 5 once in each turn.
add:
  events:
    aid-to-green: {offered_to: Red, cost: 5, times: always, do: {money: 5, for: Green}}
