title: Sea mines
description: Battleships lay and sweep minefields. It fits any game that has a battleship.
fits: [world-tactics, advanced-europe-1941]
credits: The rules follow the fan-written rule set Mines and events.
add:
  rules:
    mines:
      sinks_on: 1
      spares_submarines: true
      charts: true
      laying: {by: $battleship, cost: 5}
      sweeping: {by: $battleship, cost: 8}
  ours:
    mines.strike: A ship that only passes through rolls too.
