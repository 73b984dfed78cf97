rules:
  minors:
    controller: Germany
    name: Axis minor
    nations:
      Hungary: [Hungary]
      Slovakia: [Slovakia]
      Finland: [Northern Finland, Central Finland, Southern Finland]
      Romania: [Transylvania, Bessarabia, Ploesti]
      Bulgaria: [Varna, Sofia]
      Vichy France: [Vichy, Toulouse, South Morocco, North Morocco, Oran, Maghreb, Tunis, Gabes]

  convoys:
    zones:
      SZ 42: {owner: United Kingdom, value: 4}
      SZ 15: {owner: United Kingdom, value: 3}
      SZ 22: {owner: United Kingdom, value: 3}
      SZ 32: {owner: United Kingdom, value: 1}
      SZ 46: {owner: United States, value: 4}
      SZ 48: {owner: United States, value: 3}
      SZ 2: {owner: Soviet Union, value: 2}
      SZ 4: {owner: Soviet Union, value: 2}

  air_bases:
    defence_range: 1
    defends_sea: true
    repair_cost: 1
    sizes:
      minor: {cost: 5, capacity: 3}
      major: {cost: 10, capacity: 6, upgrade_cost: 5}

  factories:
    repair_cost: 1
    sizes:
      minor:
        cost: 8
        least_value: 1
        builds: [militia, infantry, artillery, anti-aircraft gun, fighter, transport, submarine, destroyer]
      major: {cost: 15, least_value: 3, upgrade_cost: 7}

  naval_bases: {cost: 10, closed_at_damage: 3, repair_cost: 1}

  research:
    roll_cost: 5
    advances:
      rockets: {unlocks: rocket}
      jets: {units: {fighter: {defence: 1, evades_guns: true}}}
      heavy-bombers: {units: {bomber: {dice: 1}}}
      long-range: {title: Long-range aircraft, units: {fighter: {move: 2}, bomber: {move: 4}}}
      super-subs: {title: Super submarines, units: {submarine: {attack: 1, defence: 1}}}
      industrial-efficiency: {discount: 1}

  neutrals: {closed: true}

standing:
  soviet-winter:
    clause: season.soviet-winter
    title: The Soviet winter
    picture: snow
    while: {season: Winter}
    apply: [{strength: 1, units: infantry, for: Soviet Union, in: {original_land_of: Soviet Union}}]
  desert-summer:
    clause: season.desert-summer
    title: The desert summer
    picture: torch
    while: {season: Summer}
    apply: [{strength: -1, units: infantry, for: {all_but: Italy}, in: North Africa}]

clause_ids: {minors.control: minors.german-control}

ours:
  minors.no-technology: The rule set lists no advances; these are the six of World tactics.
  convoy.zones: The zones and their values.
  convoy.routes: The routes, and that every zone lies on one.
  air-base.capacity: Aircraft beyond a base's size may stay in the territory.
  air-base.adjacent-defence: Sea zones count as adjacent spaces.
  air-base.combat-move: A carrier is a base for the fighters on it.
  factory.upgrade: An upgrade needs a territory where a major factory may stand.
  factory.placement: The limit of the territory's value.
  naval-base.purchase: The price.
  naval-base.raid: What damage does, its limits, and the price of repair.
  research.rockets: The rocket as a unit, its price and its range.
  research.jets: The bonus, and the safety from guns.
  research.heavy-bombers: Two dice.
  research.super-subs: The size of the bonus.
  neutral.closed: The rule set says nothing of neutrals. The variant armed-neutrals opens them.
