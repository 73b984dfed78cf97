# Each power's own units
format: 1
title: One power pays less for a unit
description: Blue pays 4 for a tank, and the others 5.
add:
  units:
    tank: {prices: {Blue: 4}}
