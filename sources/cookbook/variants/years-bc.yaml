# The course of the game
format: 1
title: The game is set before our era
description: Each round is five years, from 10 BC on.
change:
  calendar: {start: 10 BC}
add:
  calendar: {years: 5}
