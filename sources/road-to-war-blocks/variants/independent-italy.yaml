format: 1
title: Independent Italy
description: Italy has a player of its own, and its own wars.
fits: [road-to-war-blocks]
credits: The rules follow the fan-written rule set Road to war.
change:
  powers: {Italy: {side: Italians}}
add:
  powers: {Italy: {plays_last: true}}
  standing:
    command-in-the-west:
      clause: italy.theatre-command
      title: Italian command in the West
      while:
        any:
          - occupies: {who: Italy, in: The West front, units: theatre headquarters}
          - &malta
            occupies: {who: Italy, in: [The West front, The Mediterranean front], units: theatre headquarters}
            controls: {who: Italy, in: Malta}
      apply: [{strength: 1, units: &air [battle headquarters, theatre headquarters], for: Italy, on: attack,
               in: The West front}]
    command-in-the-mediterranean:
      clause: italy.theatre-command
      title: Italian command in the Mediterranean
      while: {any: [{occupies: {who: Italy, in: The Mediterranean front, units: theatre headquarters}}, *malta]}
      apply: [{strength: 1, units: *air, for: Italy, on: attack, in: The Mediterranean front}]
    command-in-the-south-east:
      clause: italy.theatre-command
      title: Italian command in the southern East
      while:
        occupies:
          {who: Italy, in: [The southern East front, The northern East front, Suez], units: theatre headquarters}
      apply: [{strength: 1, units: *air, for: Italy, on: attack, in: The southern East front}]
    command-in-the-north-east:
      clause: italy.theatre-command
      title: Italian command in the northern East
      while: {occupies: {who: Italy, in: [The southern East front, The northern East front], units: theatre headquarters}}
      apply: [{strength: 1, units: *air, for: Italy, on: attack, in: The northern East front}]
  events:
    passage:
      clause: italy.wars
      title: Rome and Berlin keep the peace
      text: Each may pass through the other's land, but the wars of one are not the other's.
      do: [{relations: alliance, between: Italy, and: Germany}]
    italy-joins-germany:
      clause: italy.independent
      title: Join Germany
      offered_to: Italy
      do:
        - {if: {at_war: {who: Germany, with: United Kingdom}}, then: {relations: war, between: Italy, and: United Kingdom}}
        - {if: {at_war: {who: Germany, with: Soviet Union}}, then: {relations: war, between: Italy, and: Soviet Union}}
        - {if: {at_war: {who: Germany, with: United States}}, then: {relations: war, between: Italy, and: United States}}
    doubled-production:
      clause: italy.growth
      ours: Doubled is 24, and trebled 36. The victory cities are Rome and Milan.
      if: {production: {who: Italy, at_least: 24}}
      do: [{place: {supreme headquarters: 1}, steps: 0, in: [Rome, Milan], for: Italy}]
    trebled-production:
      clause: italy.growth
      if: {production: {who: Italy, at_least: 36}}
      do: [{place: {battle headquarters: 1}, steps: 0, in: Italian cities, for: Italy}]
    italian-victory:
      clause: italy.independent
      ours: Italy wins by holding Rome, Cairo, Athens, Gibraltar and Paris.
      when: round-end
      if: {controls: {who: Italy, in: [Rome, Cairo, Athens, Gibraltar, Paris]}}
      do: [{win: Italians}]
    spoils-of-france:
      clause: italy.spoils
      title: France surrenders to Germany
      when: turn-end
      if: {controls: [{who: Germany, in: Paris}, {who: Italy, in: Metropolitan France, at_least: 1}]}
      do: [{give: {named: Metropolitan France, held_by: Italy}, to: Germany}]
    spoils-of-britain:
      clause: italy.spoils
      title: Britain surrenders to Germany
      when: turn-end
      if: {controls: [{who: Germany, in: London}, {who: Italy, in: Britain, at_least: 1}]}
      do: [{give: {named: Britain, held_by: Italy}, to: Germany}]
  clauses:
    italy.theatre-command:
      title: The theatre command
      text: >-
        Italian air power is double fire on the front where Italy's theatre headquarters stands as a turn starts, and
        single fire elsewhere. With Malta, that is the West and the Mediterranean together; at Suez, the Mediterranean
        and the southern East.
      ours: The fronts, and that the range of the headquarters stays as it is.
    italy.spoils:
      title: The spoils
      text: >-
        When a neutral country surrenders, Italy keeps the hexes of it that its blocks have taken or stand in. When France
        or Britain falls to Germany, the part of its homeland that Italy has taken goes to Germany.
      ours: Italian blocks withdraw by ordinary moves.
