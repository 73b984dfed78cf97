format: 1
title: Wonder weapons
description: Rockets may tire the West into peace, and the atom bomb may end the war first.
fits: [advanced-europe-1941, road-to-war]
credits: The rules follow the fan-written rule set Road to war.
add:
  events:
    rocket-peace:
      clause: v2.peace
      title: The West makes peace
      history: Over a thousand V-2 rockets fell on England from September 1944, but they did not shake the Allies.
      ours: The large harbours are those of Normandy and Picardy.
      if:
        from: Winter 1944
        at_war: {who: Germany, with: United Kingdom}
        any:
          - not: {controls: {who: &west {named: Allies, all_but: Soviet Union}, in: [Normandy, Picardy], at_least: 1}}
          - not: {controls: {who: *west, in: German homeland, at_least: 1}}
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
      differs: Only one bomb is held at a time, and there is no roll while it is.
      when: turn-start
      turn: United States
      if: {from: Summer 1945, not: {happened: atom-bomb}}
      roll: 1
      times: always
    bomb-berlin:
      clause: atom-bomb.strike
      title: Drop the bomb on Berlin
      differs: The targets are Berlin and the Ruhr, from the nearest great cities.
      offered_to: United States
      if:
        happened: atom-bomb
        controls: [{who: Germany, in: Berlin}, {who: *west, in: [Hamburg, Ruhr, Holland, Warsaw], at_least: 1}]
      do:
        - {cancel: atom-bomb}
        - {apply: {idle: Berlin}, lasts: game}
        - &berlin {roll: 1-4, then: {remove: 1, in: Berlin, for: Germany}}
        - *berlin
        - *berlin
    bomb-the-ruhr:
      clause: atom-bomb.strike
      title: Drop the bomb on the Ruhr
      offered_to: United States
      if: {happened: atom-bomb, controls: [{who: Germany, in: Ruhr}, {who: *west, in: [London, Paris], at_least: 1}]}
      do:
        - {cancel: atom-bomb}
        - {apply: {idle: Ruhr}, lasts: game}
        - &ruhr {roll: 1-4, then: {remove: 1, in: Ruhr, for: Germany}}
        - *ruhr
        - *ruhr
