# The course of the game
format: 1
title: A track moves, and something happens
description: Unrest rises by 2 in each round. At 3, Blue loses 10 and it starts again.
add:
  counters:
    unrest: {most: 3}
  events:
    unrest-grows: {when: round-end, times: always, silent: true, do: {count: unrest, by: 2}}
    revolt:
      if: {counter: {name: unrest, at_least: 3}}
      times: always
      do: [{money: -10, for: Blue}, {count: unrest, to: 0}]
