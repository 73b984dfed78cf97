# How units move
format: 1
title: Trucks carry infantry
description: Each truck takes one infantry along, as far as it drives.
add:
  units:
    truck: {domain: land, cost: 2, move: 3, lifts: infantry}
