# Building units
format: 1
title: A unit is built without a factory
description: Any territory that a power holds takes one new fort a turn.
add:
  units:
    fort: {domain: land, cost: 5, defence: 4, move: 0, needs_factory: false}
