# The diplomatic events, and then the ways into war and out of it.
events:
  franco-soviet-treaty:
    history: France and the Soviet Union signed a pact of mutual assistance in May 1935, and Hitler made it his excuse.
    title: Franco-Soviet treaty
    text: Paris and Moscow promise to stand by each other.
    clause: event.franco-soviet-treaty
  spanish-civil-war:
    history: A rising of generals in July 1936 split Spain, and the fighting lasted until the spring of 1939.
    picture: torch
    title: Spanish civil war
    ours: It lasts until Spain turns Nationalist, or to the end of 1939.
    if: {from: 1936}
  rhineland:
    history: German troops entered the demilitarised Rhineland in March 1936, and France did not answer.
    picture: infantry
    text: German battalions cross the bridges, and nobody stops them.
    if: {happened: franco-soviet-treaty}
  rearmament:
    history: Germany brought back conscription in 1935, in open breach of the Treaty of Versailles.
    if: {happened: rhineland, not: {at_war: {who: {}}}}
    roll: 1-4
    times: always
    do: [{place: {infantry: 1}, in: Berlin, for: Germany}]
  blitzkrieg:
    history: The first three panzer divisions were formed in 1935, to fight together with aircraft and radio.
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
    history: Mussolini sent tens of thousands of men to fight for Franco, and called them volunteers.
    if: &civil-war {happened: spanish-civil-war, until: 1939, not: {happened: nationalist-spain}}
    roll: 1-4
    do: [{place: {tank: 1}, in: [Rome, North Italy, Naples], for: Italy}]
  german-volunteers:
    history: The Condor Legion tried out German aircraft and tanks in Spain from 1936.
    ours: In each of its turns during the civil war, Germany may try for one of the two lessons.
    if: *civil-war
    roll: 1-4
    do: []
  lesson-in-armour:
    clause: event.german-volunteers
    title: Learn from the tanks in Spain
    offered_to: Germany
    group: Spain
    if: &lessons {happened: [german-volunteers, spanish-civil-war], until: 1939}
    roll: 1-3
    do: [{place: {tank: 1}, in: Berlin, for: Germany}]
  lesson-in-the-air:
    clause: event.german-volunteers
    title: Learn from the aircraft in Spain
    offered_to: Germany
    group: Spain
    if: *lessons
    roll: 1
    do: [*double-fire]
  spain-is-exhausted:
    clause: event.spanish-civil-war
    title: The civil war burns out
    silent: true
    if: {from: 1940, happened: spanish-civil-war}
    do: [{cancel: spanish-civil-war}]
  nationalist-spain:
    history: Franco took Madrid in March 1939, and ruled Spain until 1975.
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
      - {cancel: spanish-civil-war}
      - {place: {infantry: 1, headquarters: 1}, in: Rome, for: Italy}
      - {roll: 1-5, then: *armour}
      - {roll: 1-5, then: {apply: {strength: 1, units: bomber, for: Germany, on: attack}, lasts: game}}
  albania:
    history: Italy invaded Albania in April 1939, and held the country within a week.
    differs: Albania joins Italy, and its own unit stands for those that Italy may ship there.
    if: {happened: nationalist-spain}
    roll: 1-4
    do: [{join: Albania, to: Italy}]
  bulgaria-joins-italy:
    history: Bulgaria, whose queen was an Italian princess, in fact waited until March 1941 to join the Axis.
    title: Bulgaria joins Italy
    if: {happened: albania}
    roll: 1
    do: [{join: [Sofia, Varna], to: Italy}]
  turkey-cooperates:
    history: Turkey did not move when Italy invaded Greece in October 1940.
    differs: &cooperation The partner holds the country's land, so that it has its income and passage.
    ours: A territory of Greece is three hexes.
    if: {controls: {who: Italy, in: Greece, at_least: 1}, not: {controls: {who: Italy, in: Athens}}}
    roll: 1-2
    modifiers: [{add: -3, if: {controls: {who: Italy, in: Greece, at_least: 2}}}]
    do: [{join: Turkey, to: Italy, with_forces: false}]
  turkey-joins-italy:
    history: This never happened, since Turkey stayed out of the war until February 1945.
    title: Turkey joins Italy
    if: {controls: {who: Italy, in: Athens}}
    roll: 1
    do:
      - {join: Turkey, to: Italy}
      - {if: {happened: turkey-cooperates}, then: {place: {infantry: 6, artillery: 1}, in: Ankara, for: Italy}}

  austria:
    history: German troops entered Austria unopposed in March 1938, in what was called the Anschluss.
    if: {from: Summer 1938, happened: rhineland}
    roll: 1-4
    do: [{join: Austria, to: Germany}]
  czech-resolve:
    history: Czechoslovakia called up its reserves in May 1938, and London and Paris warned Berlin off.
    picture: flag
    text: Britain and France guarantee Czechoslovakia.
    if: {from: Summer 1938, not: {happened: austria}}
    roll: 1-2
  czech-support-wavers:
    history: By September 1938 Britain and France were pressing Prague to give way.
    if: {happened: czech-resolve}
    roll: 1
    do: [{cancel: czech-resolve}]
  sudetenland:
    history: At Munich in September 1938, Britain and France agreed that Germany should have the Sudetenland.
    if: {from: Summer 1938, happened: [austria, rearmament], not: {happened: czech-resolve}}
    roll: 1-4
    do: [{join: Sudetenland, to: Germany, with_forces: false}]
  czechoslovakia:
    history: Germany occupied Prague in March 1939, less than six months after Munich.
    if: {happened: sudetenland, season: Winter}
    roll: 1-5
    do: [{join: [Bohemia, Slovakia], to: Germany, with_forces: false}]

  baltic-talks:
    history: Talks between the Soviet Union, Britain and France failed in 1939, partly over the Baltic States.
    text: If they fail, Moscow turns to Berlin. If they succeed, Germany prepares for total war.
    if: {from: 1939}
    do: [{roll: 1-5, then: [], otherwise: {join: Baltic States, to: Soviet Union}}]
  pact:
    history: Molotov and Ribbentrop signed it in August 1939, with a secret division of eastern Europe.
    title: The German-Soviet pact
    if: {happened: baltic-talks, any: {not: {at_war: {who: Germany, with: Soviet Union}}},
         not: {controls: {who: Soviet Union, in: Baltic States}}}
  total-war:
    history: Germany in fact put its economy wholly on a war footing only after Stalingrad.
    differs: Reinforcements a month early are two infantry at once.
    if: {happened: baltic-talks, any: {not: {at_war: {who: Germany, with: Soviet Union}}},
         controls: {who: Soviet Union, in: Baltic States}, not: {happened: pact}}
    do:
      - {roll: 1-2, then: {apply: {income: 5, for: Germany}, lasts: game}}
      - {roll: 1, then: {place: {infantry: 2}, in: Berlin, for: Germany}}
  poland-cooperates:
    history: Poland refused a German offer of partnership in early 1939, and was invaded that September.
    differs: *cooperation
    if: {happened: total-war}
    roll: 1-2
    do: [{join: Poland, to: Germany, with_forces: false}]
  holland-cooperates:
    history: The Netherlands stayed neutral until Germany invaded in May 1940.
    differs: *cooperation
    if: {happened: total-war}
    roll: 1
    do: [{join: Holland, to: Germany, with_forces: false}]
  pact-extended:
    history: A trade agreement of February 1940 sent Soviet grain, oil and ore to Germany.
    picture: money
    if: {from: 1940, happened: pact}
  baku-reconnaissance:
    history: A British aircraft from Iraq photographed Baku in March 1940.
    picture: spy
    text: Allied aircraft photograph the oil fields.
    if: {happened: pact-extended, controls: {who: Germany, in: Warsaw}, not: {happened: poland-cooperates}}
  baku-bombed:
    history: Britain and France planned this raid as Operation Pike, and dropped it when Germany attacked in the west.
    picture: oil
    if: {happened: baku-reconnaissance, not: {at_war: {who: Germany, with: Soviet Union}}}
    roll: 1-2
  soviet-cooperation:
    history: Soviet trains were still delivering to Germany on the eve of the invasion of June 1941.
    picture: oil
    if: {happened: baku-bombed}
  middle-east-pact:
    history: Germany offered Molotov a sphere towards the Persian Gulf in November 1940, but they did not agree.
    title: The Middle East pact
    text: Germany grants the Soviet Union a free hand in the Middle East.
    if: {happened: soviet-cooperation}
    roll: 1-2
  soviet-war-on-allies:
    history: This never happened, though Britain and France came close to fighting the Soviet Union over Finland.
    picture: explosion
    title: Soviet war on the Allies
    if: {happened: middle-east-pact}
    roll: 1
    do: [{relations: war, between: Soviet Union, and: Allies}]

  germany-declares-war-in-the-west:
    history: In history it was Britain and France that declared war, on 3 September 1939.
    picture: explosion
    title: Declare war on France and Britain
    clause: diplomacy.war
    ours: All of these. War comes by itself if nobody declares it.
    offered_to: Germany
    if: {from: 1938, not: {at_war: {who: Germany, with: United Kingdom}}}
    do: &war-in-the-west [{relations: war, between: Germany, and: [France, United Kingdom]}]
  war-in-the-west:
    history: Britain and France declared war two days after Germany invaded Poland.
    picture: explosion
    clause: diplomacy.war
    if: {from: Winter 1939, not: {happened: germany-declares-war-in-the-west}}
    roll: 1-4
    modifiers: [{add: -2, if: {from: Winter 1940}}]
    do: *war-in-the-west
  italy-declares-war:
    history: Mussolini declared war on 10 June 1940, when France was already beaten.
    picture: explosion
    title: Declare war on France and Britain
    clause: diplomacy.war
    offered_to: Italy
    if: {from: 1938, not: {at_war: {who: Italy, with: United Kingdom}}}
    do: &italy-at-war [{relations: war, between: Italy, and: [France, United Kingdom]}]
  italy-enters-the-war:
    history: Mussolini declared war on 10 June 1940, when France was already beaten.
    picture: explosion
    clause: diplomacy.war
    if: {from: 1940, at_war: {who: Germany}, not: {at_war: {who: Italy}}}
    roll: 1-3
    do: *italy-at-war
  germany-declares-war-in-the-east:
    history: Germany invaded the Soviet Union on 22 June 1941, in Operation Barbarossa.
    picture: explosion
    title: Declare war on the Soviet Union
    clause: diplomacy.war
    offered_to: Germany
    if: {from: 1939, not: {at_war: {who: Germany, with: Soviet Union}}}
    do: &war-in-the-east
      - {relations: war, between: Axis, and: Soviet Union}
      - {relations: alliance, between: Soviet Union, and: Allies}
      - {apply: {income: 10, for: Soviet Union}, lasts: game}
      - {cancel: soviet-cooperation}
      - {cancel: middle-east-pact}
      - {cancel: baku-bombed}
      - {cancel: pact-extended}
      - {cancel: pact}
  war-in-the-east:
    history: Germany invaded the Soviet Union on 22 June 1941, in Operation Barbarossa.
    picture: explosion
    clause: diplomacy.war
    if: {from: Summer 1941, not: [{happened: germany-declares-war-in-the-east}, {happened: soviet-cooperation}]}
    roll: 1-3
    do: *war-in-the-east
  america-enters-the-war:
    history: Germany and Italy declared war on the United States four days after Pearl Harbor.
    picture: explosion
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
    picture: clock
    clause: diplomacy.phase
    title: The diplomacy phase
    text: >-
      Each round opens with a roll for every event whose date has come and whose needs were met before the phase.
      An event stays in effect unless it is cancelled.
