# How units fight
format: 1
title: A unit gets an extra shot in every round
description: Before each round, a defending sniper shoots at one infantry.
add:
  units:
    sniper: {based_on: infantry, cost: 4, opening_fire: {strength: 1, at: infantry, every_round: true}}
