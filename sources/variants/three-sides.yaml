format: 1
title: Three sides
description: The Soviet Union fights for itself, and may end up fighting the West.
fits: [advanced-europe-1941, road-to-war, road-to-war-blocks]
credits: The rules follow the fan-written rule set Road to war.
remove: [events.allied-victory]
change:
  powers: {Soviet Union: {side: Soviets}}
add:
  events:
    no-joint-action:
      clause: three-sides.soviet-side
      title: Moscow keeps its distance
      when: turn-start
      if:
        not:
          - {happened: moscow-turns-west}
          - {happened: west-turns-east}
          - {from: round 2, at_war: {who: Soviets, with: Allies}}
      times: always
      silent: true
      do: [{relations: peace, between: Soviet Union, and: Allies}]
    moscow-turns-west:
      clause: three-sides.soviet-side
      title: Declare war on the Western Allies
      offered_to: Soviet Union
      if: {at_war: {who: Soviet Union}}
      do: [{relations: war, between: Soviet Union, and: Allies}]
    west-turns-east:
      clause: three-sides.soviet-side
      title: Declare war on the Soviet Union
      offered_to: United Kingdom
      if: {not: {at_war: {who: Soviet Union, with: Allies}}}
      do: [{relations: war, between: Soviet Union, and: Allies}, {apply: {income: 10, for: Soviet Union}, lasts: game}]
    western-victory:
      clause: three-sides.victory
      title: The West wins
      differs: A draw ends nothing; the game goes on until players agree or one side wins.
      ours: The victory cities are Berlin, Rome, Paris, Warsaw and Moscow.
      when: round-end
      if:
        any:
          - {controls: {who: [Allies, Soviets], in: Berlin}, outproduces: {who: Allies, than: Soviets, times: 3}}
          - {controls: {who: Allies, in: Moscow}}
      do: [{win: Allies}]
    eastern-victory:
      clause: three-sides.victory
      title: The Soviet Union wins
      when: round-end
      if:
        any:
          - {controls: {who: [Allies, Soviets], in: Berlin}, outproduces: {who: Soviets, than: Allies, times: 3}}
          - {controls: {who: Soviets, in: [Berlin, Rome, Paris, Warsaw, Moscow]}}
      do: [{win: Soviets}]
