# Building units
format: 1
title: A power may have only a few of a unit
description: Each power has one flagship at most.
add:
  units:
    flagship: {based_on: cruiser, cost: 13, attack: 4, most: 1}
