# The course of the game
format: 1
title: The phases come in another order
description: A power buys once it knows how its battles went.
add:
  phases: [combat move, battles, non-combat move, purchase, placement]
