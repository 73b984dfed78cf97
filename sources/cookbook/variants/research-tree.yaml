# The course of the game
format: 1
title: One advance leads to another
description: Only a power that has radar can discover jets.
add:
  rules:
    research:
      roll_cost: 5
      advances:
        jets: {needs: radar, units: {fighter: {attack: 1}}}
        radar: {units: {fighter: {defence: 1}}}
