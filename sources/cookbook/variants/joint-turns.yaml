# The course of the game
format: 1
title: Allies move and attack together
description: Red and Green both move before any of their battles is fought.
add:
  powers:
    Green: {moves_with: Red}
