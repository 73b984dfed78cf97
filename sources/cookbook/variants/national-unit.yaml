# Each power's own units
format: 1
title: Only one power has this unit
description: Only Red can buy guards. They count as infantry in every rule that lists infantry.
add:
  units:
    guard: {based_on: infantry, cost: 4, defence: 3, bought_by: Red}
