# How units move
format: 1
title: A base gives more range
description: Fighters that start their turn at an airstrip fly one space further.
add:
  units:
    airstrip: {domain: land, cost: 8, move: 0, picture: airfield, when_taken: captured, gives_move: {fighter: 1}}
