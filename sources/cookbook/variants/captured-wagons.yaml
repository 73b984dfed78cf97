# How units fight
format: 1
title: A unit is captured and not destroyed
description: Whoever takes a territory takes the wagons in it.
add:
  units:
    wagon: {domain: land, cost: 2, picture: truck, when_taken: captured}
