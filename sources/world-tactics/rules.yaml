rules:
  economy: {collected: turn-start}
  neutrals: {fee: 3}
  victory: {individual: true}

  factories:
    one_home_site_a_turn: true
    sizes:
      factory: {cost: 15, sites: [South Africa, India, Australia, Burma, Kwangtung, Manchuria]}
      home site: {unlimited: true}

  research:
    roll_cost: 5
    advances:
      rockets: {unlocks: rocket}
      jets: {units: {fighter: {defence: 1, evades_guns: true}}}
      heavy-bombers: {units: {bomber: {dice: 1}}}
      long-range: {title: Long-range aircraft, units: {fighter: {move: 2}, bomber: {move: 4}}}
      super-subs: {title: Super submarines, units: {submarine: {attack: 1, defence: 1}}}
      industrial-efficiency: {discount: 1}

clauses:
  tactics.unit-costs: {section: Units, title: Prices, states: unit-costs, ours: The strengths.}
  tactics.compositions: {section: Units, title: What they are made of, states: compositions}
  tactics.capacity:
    section: Units
    title: Loads
    states: capacities
    ours: Artillery and flak take as much room as armour.
  tactics.looping-map:
    section: The course of play
    title: Round the world
    text: Terrain has no effect, and nothing is hidden.
    states: wrapping
  tactics.war-of-convenience:
    section: The course of play
    title: Passing allies
    states: shared-land
    ours: The rule set has a power declare this for one turn. Here it always holds.

clause_ids: {economy.collection: tactics.income, neutral.fee: tactics.neutral-fee}

ours:
  arrival.limited: A captured home site counts as an ordinary factory.
  research.rockets: The rocket as a unit, its price and its range.
  research.jets: The bonus, and the safety from guns.
  research.heavy-bombers: Two dice.
  research.super-subs: The size of the bonus.
