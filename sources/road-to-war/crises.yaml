# The diplomatic events, and then the ways into war and out of it.
events:
  franco-soviet-treaty:
    title: Franco-Soviet treaty
    text: Paris and Moscow promise to stand by each other.
    clause: event.franco-soviet-treaty
  spanish-civil-war:
    title: Spanish civil war
    ours: It lasts until Spain turns Nationalist, or to the end of 1939.
    if: {from: 1936}
  rhineland:
    text: German battalions cross the bridges, and nobody stops them.
    if: {happened: franco-soviet-treaty}
  rearmament:
    if: {happened: rhineland, not: {at_war: {who: {}}}}
    roll: 1-4
    times: always
    do: [{place: {infantry: 1}, in: Berlin, for: Germany}]
  blitzkrieg:
    ours: Double fire is +1 in attack, and heavier armour +1 in defence. Each adds up.
    if: {happened: rearmament, not: {at_war: {who: {}}}}
    roll: 1-2
    times: always
    do:
      - by: Germany
        choose:
          An armoured unit: {place: {tank: 1}, in: Berlin, for: Germany}
          Double fire for aircraft:
            &double-fire {apply: {strength: 1, units: [fighter, bomber], for: Germany, on: attack}, lasts: game}
          A headquarters: {place: {headquarters: 1}, in: Berlin, for: Germany}
          Heavier armour: &armour {apply: {strength: 1, units: tank, for: Germany, on: defence}, lasts: game}

  italian-volunteers:
    if: &civil-war {happened: spanish-civil-war, until: 1939, not: {happened: nationalist-spain}}
    roll: 1-4
    do: [{place: {tank: 1}, in: [Rome, North Italy, Naples], for: Italy}]
  german-volunteers:
    ours: Germany makes its one roll when they are sent.
    if: *civil-war
    roll: 1-4
    do:
      - by: Germany
        choose:
          Roll for an armoured unit: {roll: 1-3, then: {place: {tank: 1}, in: Berlin, for: Germany}}
          Roll for double fire: {roll: 1, then: *double-fire}
  nationalist-spain:
    title: Nationalist Spain
    ours: Triple fire is a further +1 for bombers, on every front.
    if: {from: Winter 1936, until: 1939, any: [{happened: italian-volunteers}, {happened: german-volunteers}]}
    roll: 1-3
    modifiers:
      - {add: 1, if: {not: {happened: italian-volunteers}}}
      - {add: 2, if: {not: {happened: german-volunteers}}}
      - {add: 1, if: {until: Winter 1936}}
      - {add: 1, if: {until: Summer 1937}}
      - {add: 1, if: {until: Winter 1937}}
      - {add: 1, if: {until: Summer 1938}}
      - {add: 1, if: {until: Winter 1938}}
    do:
      - {place: {infantry: 1, headquarters: 1}, in: Rome, for: Italy}
      - {roll: 1-5, then: *armour}
      - {roll: 1-5, then: {apply: {strength: 1, units: bomber, for: Germany, on: attack}, lasts: game}}
  albania:
    differs: Albania joins Italy, and its own unit stands for those that Italy may ship there.
    if: {happened: nationalist-spain}
    roll: 1-4
    do: [{join: Albania, to: Italy}]
  bulgaria-joins-italy:
    title: Bulgaria joins Italy
    if: {happened: albania}
    roll: 1
    do: [{join: [Sofia, Varna], to: Italy}]
  turkey-cooperates:
    differs: &cooperation The partner holds the country's land, so that it has its income and passage.
    ours: A territory of Greece is three hexes.
    if: {controls: {who: Italy, in: Greece, at_least: 1}, not: {controls: {who: Italy, in: Athens}}}
    roll: 1-2
    modifiers: [{add: -3, if: {controls: {who: Italy, in: Greece, at_least: 2}}}]
    do: [{join: Turkey, to: Italy, with_forces: false}]
  turkey-joins-italy:
    title: Turkey joins Italy
    if: {controls: {who: Italy, in: Athens}}
    roll: 1
    do:
      - {join: Turkey, to: Italy}
      - {if: {happened: turkey-cooperates}, then: {place: {infantry: 6, artillery: 1}, in: Ankara, for: Italy}}

  austria:
    if: {from: Summer 1938, happened: rhineland}
    roll: 1-4
    do: [{join: Austria, to: Germany}]
  czech-resolve:
    text: Britain and France guarantee Czechoslovakia.
    if: {from: Summer 1938, not: {happened: austria}}
    roll: 1-2
  czech-support-wavers:
    if: {happened: czech-resolve}
    roll: 1
    do: [{cancel: czech-resolve}]
  sudetenland:
    if: {from: Summer 1938, happened: [austria, rearmament], not: {happened: czech-resolve}}
    roll: 1-4
    do: [{join: Sudetenland, to: Germany, with_forces: false}]
  czechoslovakia:
    if: {happened: sudetenland, season: Winter}
    roll: 1-5
    do: [{join: [Bohemia, Slovakia], to: Germany, with_forces: false}]

  baltic-talks:
    text: If they fail, Moscow turns to Berlin. If they succeed, Germany prepares for total war.
    if: {from: 1939}
    do: [{roll: 1-5, then: [], otherwise: {join: Baltic States, to: Soviet Union}}]
  pact:
    title: The German-Soviet pact
    if: {happened: baltic-talks, not: {controls: {who: Soviet Union, in: Baltic States}}}
  total-war:
    differs: Reinforcements a month early are two infantry at once.
    if: {happened: baltic-talks, controls: {who: Soviet Union, in: Baltic States}, not: {happened: pact}}
    do:
      - {roll: 1-2, then: {apply: {income: 5, for: Germany}, lasts: game}}
      - {roll: 1, then: {place: {infantry: 2}, in: Berlin, for: Germany}}
  poland-cooperates:
    differs: *cooperation
    if: {happened: total-war}
    roll: 1-2
    do: [{join: Poland, to: Germany, with_forces: false}]
  holland-cooperates:
    differs: *cooperation
    if: {happened: total-war}
    roll: 1
    do: [{join: Holland, to: Germany, with_forces: false}]
  pact-extended:
    if: {from: 1940, happened: pact}
  baku-reconnaissance:
    text: Allied aircraft photograph the oil fields.
    if: {happened: pact-extended, controls: {who: [Germany, Soviet Union], in: Warsaw}}
  baku-bombed:
    if: {happened: baku-reconnaissance, not: {at_war: {who: Germany, with: Soviet Union}}}
    roll: 1-2
  soviet-cooperation:
    if: {happened: baku-bombed}
  middle-east-pact:
    title: The Middle East pact
    text: Germany grants the Soviet Union a free hand in the Middle East.
    if: {happened: soviet-cooperation}
    roll: 1-2
  soviet-war-on-allies:
    title: Soviet war on the Allies
    if: {happened: middle-east-pact}
    roll: 1
    do: [{relations: war, between: Soviet Union, and: Allies}]

  germany-declares-war-in-the-west:
    title: Declare war on France and Britain
    clause: diplomacy.war
    ours: All of these. War comes by itself if nobody declares it.
    offered_to: Germany
    if: {from: 1938, not: {at_war: {who: Germany, with: United Kingdom}}}
    do: &war-in-the-west [{relations: war, between: Germany, and: [France, United Kingdom]}]
  war-in-the-west:
    clause: diplomacy.war
    if: {from: Winter 1939, not: {happened: germany-declares-war-in-the-west}}
    roll: 1-4
    modifiers: [{add: -2, if: {from: Winter 1940}}]
    do: *war-in-the-west
  italy-declares-war:
    title: Declare war on France and Britain
    clause: diplomacy.war
    offered_to: Italy
    if: {from: 1938, not: {at_war: {who: Italy, with: United Kingdom}}}
    do: &italy-at-war [{relations: war, between: Italy, and: [France, United Kingdom]}]
  italy-enters-the-war:
    clause: diplomacy.war
    if: {from: 1940, at_war: {who: Germany}, not: {at_war: {who: Italy}}}
    roll: 1-3
    do: *italy-at-war
  germany-declares-war-in-the-east:
    title: Declare war on the Soviet Union
    clause: diplomacy.war
    offered_to: Germany
    if: {from: 1939, not: {at_war: {who: Germany, with: Soviet Union}}}
    do: &war-in-the-east
      - {relations: war, between: Axis, and: Soviet Union}
      - {relations: alliance, between: Soviet Union, and: Allies}
      - {apply: {income: 10, for: Soviet Union}, lasts: game}
  war-in-the-east:
    clause: diplomacy.war
    if: {from: Summer 1941, not: [{happened: germany-declares-war-in-the-east}, {happened: soviet-cooperation}]}
    roll: 1-3
    do: *war-in-the-east
  america-enters-the-war:
    clause: diplomacy.war
    if: {from: Winter 1941, at_war: {who: Germany}}
    do: [{relations: war, between: United States, and: [Germany, Italy]}]

  axis-victory:
    clause: victory.capitals
    title: Victory by capitals
    when: round-end
    if: {controls: [{who: Axis, in: Berlin}, {who: Axis, in: [Paris, Moscow, London, Washington], at_least: 3}]}
    do: [{win: Axis}]
  allied-victory:
    clause: victory.capitals
    title: Victory by capitals
    when: round-end
    if: {controls: {who: [Allies, Soviets], in: [Berlin, Rome]}}
    do: [{win: Allies}]
  soviet-victory:
    clause: victory.capitals
    title: Victory by capitals
    when: round-end
    if: {controls: {who: Soviets, in: [Paris, London]}}
    do: [{win: Soviets}]
  diplomacy-phase:
    clause: diplomacy.phase
    title: The diplomacy phase
    text: >-
      Each round opens with a roll for every event whose date has come and whose needs were met before the phase.
      An event stays in effect unless it is cancelled.
