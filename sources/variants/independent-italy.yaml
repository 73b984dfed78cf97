format: 1
title: Independent Italy
description: Italy has a player of its own, and its own wars.
fits: [advanced-europe-1941, road-to-war]
credits: The rules follow the fan-written rule set Road to war.
change:
  powers: {Italy: {side: Italians}}
add:
  powers: {Italy: {plays_last: true}}
  units:
    supreme headquarters: {domain: land, plural: supreme headquarters, picture: artillery, defence: 1, supports: infantry}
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
      differs: Both arrive in Rome, and are alike.
      ours: Doubled is 36, and trebled 54.
      if: {production: {who: Italy, at_least: 36}}
      do: &headquarters [{place: {supreme headquarters: 1}, in: Rome, for: Italy}]
    trebled-production:
      clause: italy.growth
      if: {production: {who: Italy, at_least: 54}}
      do: *headquarters
    italian-victory:
      clause: italy.independent
      ours: Italy wins by holding Rome, Cairo, Athens, Gibraltar and Paris.
      when: round-end
      if: {controls: {who: Italy, in: [Rome, Cairo, Athens, Gibraltar, Paris]}}
      do: [{win: Italians}]
  clauses:
    italy.theatre-command:
      title: The theatre command
      text: >-
        Italian aircraft attack at +1 on the front where Italy's headquarters stands. With Malta, that is the West and
        the Mediterranean together; at Suez, the Mediterranean and the southern East.
    italy.spoils:
      title: The spoils
      text: >-
        When a minor country that both invaded surrenders, Italy keeps what its units stand on. From a major power it
        gains nothing, and may withdraw for free.
