units:
  infantry:
    {domain: land, cost: 3, attack: 1, defence: 2, composition: {rifle: 20, machine gun: 2, bazooka: 2}}
  artillery:
    domain: land
    cost: 4
    attack: 2
    defence: 2
    size: 4
    supports: infantry
    composition: {rifle: 10, gun: 1, truck: 1}
  armour:
    domain: land
    plural: armour
    cost: 5
    attack: 3
    defence: 3
    move: 2
    size: 4
    blitzes: true
    composition: {rifle: 10, light tank: 2}
  flak: {domain: land, plural: flak, cost: 5, size: 4, anti_air: 1, composition: {rifle: 10, flak: 4}}
  fighter:
    domain: air
    cost: 12
    attack: 3
    defence: 4
    move: 4
    lands_on_carriers: true
    composition: {fighter: 8, dive bomber: 4}
  bomber:
    domain: air
    cost: 15
    attack: 4
    defence: 1
    move: 6
    raids: true
    composition: {fighter: 3, level bomber: 6, dive bomber: 6}
  submarine: {domain: sea, cost: 8, attack: 2, defence: 2, move: 2, submerges: true, composition: {boats: 4}}
  transport:
    {domain: sea, cost: 8, defence: 1, move: 2, capacity: 4, composition: {destroyer: 2, cargo ship: 2}}
  battleship:
    domain: sea
    cost: 24
    attack: 4
    defence: 4
    move: 2
    hits: 2
    bombards: true
    detects_submarines: true
    composition: {battleship: 1, cruiser: 2, destroyer: 4}
  carrier:
    {domain: sea, cost: 18, attack: 1, defence: 3, move: 2, deck: 1, composition: {carrier: 2, destroyer: 1}}
  rocket: {domain: air, cost: 4, move: 3, raids: true, expended: true}
