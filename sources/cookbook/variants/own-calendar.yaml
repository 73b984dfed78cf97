# The course of the game
format: 1
title: The world has its own calendar
description: Each round is one of three moons.
change:
  calendar: {start: Wolf Moon 298}
add:
  calendar: {seasons: [Seed Moon, Hay Moon, Wolf Moon], era: AC}
