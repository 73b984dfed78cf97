format: 1
title: Wonder weapons
description: Rockets may tire the West into peace, and the atom bomb may end the war first.
fits: [road-to-war-blocks]
credits: The rules follow the fan-written rule set Road to war.
add:
  counters: {atom bombs: {most: 9}}
  clause_ids: {strike.atom-bomb: atom-bomb.strike}
  map:
    regions:
      Major cities: [London, Manchester, Paris, Lyon, Marseille, Brussels, Amsterdam, Hamburg, Ruhr, Munich, Milan,
        Rome, Naples, Vienna, Warsaw, Athens, Cairo]
  rules:
    strikes:
      weapons:
        atom bomb:
          {for: [United Kingdom, United States], uses: atom bombs, from: Major cities, range: 6, dice: 3, strength: 4,
           ruins: true}
  events:
    rocket-peace:
      clause: v2.peace
      title: The West makes peace
      history: Over a thousand V-2 rockets fell on England from September 1944, but they did not shake the Allies.
      ours: The large harbours are Calais and Cherbourg. A hex of Germany counts once it has been taken.
      if:
        from: December 1944
        at_war: {who: Germany, with: United Kingdom}
        any:
          - not: {controls: {who: &west {named: Allies, all_but: Soviet Union}, in: [Calais, Cherbourg], at_least: 1}}
          - not: {controls: {who: *west, in: [Germany, Rhineland], at_least: 1}}
      roll: 1
      do: [{relations: peace, between: *west, and: [Germany, Italy]}]
    lasting-peace:
      clause: v2.aftermath
      title: The peace holds
      differs: A declaration of war can still be made, and is undone when the next turn starts.
      when: turn-start
      if: {happened: rocket-peace, at_war: {who: *west, with: [Germany, Italy]}}
      times: always
      do: [{relations: peace, between: *west, and: [Germany, Italy]}]
    atom-bomb:
      clause: atom-bomb.supply
      title: An atom bomb is ready
      history: The first atom bomb was tested in July 1945, ten weeks after Germany had surrendered.
      picture: explosion
      when: before-purchase
      turn: United States
      if: {from: June 1945}
      roll: 1
      times: always
      do: [{count: atom bombs, by: 1}]
