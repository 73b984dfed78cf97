format: 1
title: Independent Italy
description: Italy has a player of its own, and its own wars.
fits: [advanced-europe-1941, road-to-war]
credits: The rules follow the fan-written rule set Road to war.
change:
  powers: {Italy: {side: Italians}}
add:
  powers: {Italy: {plays_last: true}}
  map:
    regions:
      The West front: [Paris, Picardy, Normandy, Brittany, Bordeaux, Lorraine, Burgundy, Vichy, Toulouse, Belgium,
        Holland, Rhineland, Ruhr, London, Wessex, Wales, Midlands, Northern England, Scotland, Ulster, Eire]
      The Mediterranean front: [Rome, Naples, North Italy, Sicily, Sardinia, Corsica, Malta, Gibraltar, Croatia,
        Serbia, Albania, Salonika, Athens, Crete, Cyprus, Syria, Palestine, North Morocco, Oran, Maghreb, Tunis,
        Gabes, Tripoli, Sirte, Benghazi, Tobruk, El Alamein, Cairo, Suez Delta, Upper Egypt]
      The southern East front: [Bessarabia, Odessa, Vinnitsa, Kiev, Kharkov, Dnieper, Donbas, Crimea, Rostov, Kuban,
        Grozny, Georgia, Baku, Stalingrad, Astrakhan]
      The northern East front: [Warsaw, Bialystok, Rovno, Lvov, Lithuania, Latvia, Estonia, Leningrad, Pskov,
        Novgorod, Minsk, Gomel, Smolensk, Kalinin, Moscow, Tula, Bryansk, Kursk, Voronezh]
  setup: {Rome: {units: {theatre headquarters: 1}}}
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
      apply: [{strength: 1, units: [fighter, bomber], for: Italy, on: attack, in: The West front}]
    command-in-the-mediterranean:
      clause: italy.theatre-command
      title: Italian command in the Mediterranean
      while: {any: [{occupies: {who: Italy, in: The Mediterranean front, units: theatre headquarters}}, *malta]}
      apply: [{strength: 1, units: [fighter, bomber], for: Italy, on: attack, in: The Mediterranean front}]
    command-in-the-south-east:
      clause: italy.theatre-command
      title: Italian command in the southern East
      while:
        occupies:
          {who: Italy, in: [The southern East front, The northern East front, Suez Delta], units: theatre headquarters}
      apply: [{strength: 1, units: [fighter, bomber], for: Italy, on: attack, in: The southern East front}]
    command-in-the-north-east:
      clause: italy.theatre-command
      title: Italian command in the northern East
      while: {occupies: {who: Italy, in: [The southern East front, The northern East front], units: theatre headquarters}}
      apply: [{strength: 1, units: [fighter, bomber], for: Italy, on: attack, in: The northern East front}]
  units:
    theatre headquarters: {domain: land, plural: theatre headquarters, picture: headquarters, defence: 1, move: 2}
    supreme headquarters: {domain: land, plural: supreme headquarters, picture: headquarters, defence: 1, supports: infantry}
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
    spoils-of-greece:
      clause: italy.spoils
      title: Greece is divided
      differs: Italian units stay where they are, and withdraw by ordinary moves.
      when: turn-end
      if: {controls: {who: Germany, in: Athens}, occupies: {who: Italy, in: Greece}}
      do: [{give: {named: Greece, held_by: Germany, occupied_by: Italy}, to: Italy}]
    spoils-of-yugoslavia:
      clause: italy.spoils
      title: Yugoslavia is divided
      when: turn-end
      if: {controls: {who: Germany, in: Serbia}, occupies: {who: Italy, in: Yugoslavia}}
      do: [{give: {named: Yugoslavia, held_by: Germany, occupied_by: Italy}, to: Italy}]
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
      if: {controls: [{who: Germany, in: London}, {who: Italy, in: British Isles, at_least: 1}]}
      do: [{give: {named: British Isles, held_by: Italy}, to: Germany}]
  clauses:
    italy.theatre-command:
      title: The theatre command
      text: >-
        Italian aircraft attack at +1 on the front where Italy's theatre headquarters stands as a turn starts. With
        Malta, that is the West and the Mediterranean together; at Suez, the Mediterranean and the southern East.
      ours: The fronts, which are land only, and that the headquarters starts in Rome.
    italy.spoils:
      title: The spoils
      text: >-
        When Greece or Yugoslavia surrenders to Germany, Italy gets whatever its units stand on there. When France or
        Britain does, the part of its homeland that Italy has taken goes to Germany.
      ours: Which countries count. The Soviet Union is not one of the Allies in the rule set.
