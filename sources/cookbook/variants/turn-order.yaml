# The course of the game
format: 1
title: The powers play in another order
description: Blue plays first. Those that are not listed follow as before.
add:
  turn_order: [Blue]
