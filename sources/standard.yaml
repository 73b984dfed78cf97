# What a scenario gets if it declares no `units`, or no `factories` under `rules`.
units:
  militia: {domain: land, cost: 2, attack: 0, defence: 1, move: 1}
  infantry: {domain: land, cost: 3, attack: 1, defence: 2, move: 1}
  artillery: {domain: land, cost: 4, attack: 2, defence: 2, move: 1, size: 3, supports: infantry}
  tank: {domain: land, cost: 5, attack: 3, defence: 3, move: 2, size: 3, blitzes: true}
  anti-aircraft gun: {domain: land, cost: 5, move: 1, size: 3, anti_air: 1}
  fighter: {domain: air, cost: 10, attack: 3, defence: 4, move: 4, lands_on_carriers: true}
  bomber: {domain: air, cost: 12, attack: 4, defence: 0, move: 6, raids: true}
  transport: {domain: sea, cost: 7, move: 2, capacity: 5}
  submarine: {domain: sea, cost: 6, attack: 2, defence: 1, move: 2, submerges: true}
  destroyer: {domain: sea, cost: 8, attack: 2, defence: 2, move: 2, detects_submarines: true}
  cruiser: {domain: sea, cost: 12, attack: 3, defence: 3, move: 2, bombards: true}
  carrier: {domain: sea, cost: 14, attack: 1, defence: 2, move: 2, deck: 2}
  battleship: {domain: sea, cost: 20, attack: 4, defence: 4, move: 2, hits: 2, bombards: true}

rules:
  factories:
    sizes:
      standard: {cost: 15}
