# Each power's own units
format: 1
title: A new unit is like an old one
description: A heavy tank takes all that it does not say from the tank, so it blitzes too.
add:
  units:
    heavy tank: {based_on: tank, cost: 7, attack: 4}
