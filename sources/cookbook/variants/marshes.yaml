# The map
format: 1
title: Rough ground slows units
description: Entering the Mill takes two moves, so a tank stops there.
add:
  terrain:
    marsh: {in: Mill, move_cost: 2}
