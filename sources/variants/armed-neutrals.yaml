format: 1
title: Armed neutrals
description: Neutrals can be attacked, bribed and bought, and take sides when they are.
fits: [advanced-europe-1941, road-to-war]
credits: The rules follow the fan-written rule set Armed neutrals. The table of countries is scengen's own.
change:
  rules: {neutrals: {closed: false}}
add:
  rules:
    neutrals:
      # The rule set disagrees with itself on these; they are the defaults.
      joins: at-once
      controller: nearest
      overflight: forbidden
      interception: true
      garrison: infantry
      builds: infantry
      bribery: {cost: 3, unit: infantry}
      conquest: true
      interference: true
      readiness: {watchers: [United States, Soviet Union], steps: 3, income: 2}
      nations:
        Spain: {land: Spain, possessions: Spanish Morocco, controller: United Kingdom}
        Portugal: {land: Portugal, possessions: Azores, controller: United Kingdom}
        Turkey: {land: [Ankara, Istanbul, Smyrna, Erzurum], controller: Soviet Union, volunteers: 4}
        Sweden: {land: [Stockholm, Gotaland, Norrland], controller: United Kingdom}
        Switzerland: {land: Switzerland, controller: United Kingdom}
        Ireland: {land: Eire, controller: United Kingdom}
        Persia: {land: [Tehran, Tabriz], controller: United Kingdom}
        Yugoslavia: {land: [Serbia, Croatia], controller: Soviet Union}
        Poland: {land: [Warsaw, Poland], controller: United Kingdom}
        Belgium: {land: Belgium, controller: United Kingdom}
        Holland: {land: Holland, controller: United Kingdom}
        Norway: {land: Norway, controller: United Kingdom}
        Greece: {land: [Athens, Greece], controller: United Kingdom}
        Romania: {land: [Ploesti, Transylvania, Bessarabia], controller: United Kingdom}
        Finland: {land: [Southern Finland, Central Finland, Northern Finland, Vyborg], controller: United Kingdom}
  standing:
    swedish-ore:
      clause: neutral.swedish-ore
      while: {occupies: {who: {enemies_of: Germany}, in: Oslo}}
      apply: [{income: -6, for: Germany}]
  events:
    border-war:
      clause: neutral.border-war
      title: Border war with Finland
      history: The Red Army attacked Finland in November 1939, and took Vyborg only after three costly months.
      picture: snow
      offered_to: Soviet Union
      if: {from: 1939, not: {controls: {who: {}, in: [Vyborg, Southern Finland], at_least: 1}}}
      roll: 1-3
      do: [{join: Vyborg, to: Soviet Union, with_forces: false}]
  clauses:
    country.commands:
      section: Neutrals
      title: Command posts
      text: A power may be split among players, each with a post. A minor country has one player.
      seats:
        [Political leader, Army group commander, Fleet commander, Air force commander, Intelligence chief,
         Armaments minister, Foreign minister]
    country.underground:
      section: Neutrals
      title: After a country falls
      text: Its player may join an ally, lead a collaborating minor, or lead an underground power that holds no land.
      seats: [Collaborating minor, Underground]
    neutral.border-war:
      section: Neutrals
      title: The border war
      text: >-
        A neutral Finland has one infantry, in Vyborg. From 1939 the Soviet Union may fight a border war at the start
        of its turn. On 1–3 it gains Vyborg, and that infantry never comes back. Otherwise nothing changes, and
        Finland stays neutral either way.
      ours: The date, the roll and the prize. The rule set names the border war, but does not say how it is fought.
  ours:
    country.status: The table of countries. There are no non-participants, resources or dated reinforcements.
    neutral.war-readiness: The steps, and what they give.
    neutral.interception: What a hit does.
    neutral.bribery: It succeeds on a 1 and not a 6, since low rolls are good everywhere else.
