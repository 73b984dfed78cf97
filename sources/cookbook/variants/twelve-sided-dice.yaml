# The course of the game
format: 1
title: Battles use another die
description: Units keep their figures, so each hits half as often.
add:
  dice: 12
