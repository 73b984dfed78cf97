# How units move
format: 1
title: Aircraft drop paratroops
description: Each cargo plane carries one paratrooper, also into a battle.
add:
  units:
    paratrooper: {based_on: infantry, cost: 4, picture: parachute}
    cargo plane: {domain: air, cost: 8, move: 4, picture: airship, lifts: paratrooper}
