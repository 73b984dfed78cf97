# Money and resources
format: 1
title: Prices change during the game
description: From the second round, infantry costs 1 more.
add:
  standing:
    inflation: {while: {from: round 2}, apply: {cost: 1, units: infantry}}
