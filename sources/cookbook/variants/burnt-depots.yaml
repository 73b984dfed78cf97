# How units fight
format: 1
title: A unit is destroyed when its land falls
description: A depot never fights, and the enemy never gets it.
add:
  units:
    depot: {domain: land, cost: 2, move: 0, picture: oil, when_taken: destroyed}
