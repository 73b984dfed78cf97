# How units fight
format: 1
title: A unit takes several hits
description: A dreadnought sinks at the third hit. Damage is mended at the end of the turn.
add:
  units:
    dreadnought: {based_on: battleship, cost: 26, hits: 3}
