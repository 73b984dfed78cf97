# The map
format: 1
title: Railways move troops quickly
description: In the non-combat move, a ride along a friendly line is one move.
add:
  railways:
    The main line: [Redhaven, Mill, Ford, Marches]
