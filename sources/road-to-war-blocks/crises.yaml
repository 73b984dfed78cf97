# The events are those of road-to-war. Here is only what blocks, hexes and months change in them.
events:
  franco-soviet-treaty: {if: {from: May 1935}}
  rearmament:
    ours: There are twelve such blocks, and each is put in a German city.
    times: 12
    do: [{place: {infantry: 1}, steps: 1, in: German cities, for: Germany}]
  blitzkrieg:
    ours: It comes at most eight times.
    times: 8
    do:
      - by: Germany
        choose:
          An armoured unit: &cadre {place: {armour: 1}, steps: 1, in: German cities, for: Germany}
          Double fire for air power: &double-fire {count: German air power, to: 2}
          A headquarters: {place: {battle headquarters: 1}, steps: 0, in: German cities, for: Germany}
          Armour above two steps: &armour {count: heavy German armour, to: 1}
  italian-volunteers: {do: [{place: {mechanised: 1}, steps: 1, in: Italian cities, for: Italy}]}
  lesson-in-armour: {do: [*cadre]}
  lesson-in-the-air: {do: [*double-fire]}
  nationalist-spain:
    ours: Germany chooses the front. Triple fire there comes with double fire everywhere.
    if: {from: December 1936, until: 1939, any: [{happened: italian-volunteers}, {happened: german-volunteers}]}
    modifiers:
      - {add: 1, if: {not: {happened: italian-volunteers}}}
      - {add: 2, if: {not: {happened: german-volunteers}}}
      - {add: 1, if: {until: May 1937}}
      - {add: 1, if: {until: November 1937}}
      - {add: 1, if: {until: May 1938}}
      - {add: 1, if: {until: November 1938}}
      - {add: 1, if: {until: May 1939}}
    do:
      - {cancel: spanish-civil-war}
      - {place: {infantry: 1}, steps: 2, in: Naples, for: Italy}
      - {place: {battle headquarters: 1}, in: Naples, for: Italy}
      - {roll: 1-5, then: *armour}
      - roll: 1-5
        then:
          - *double-fire
          - by: Germany
            choose:
              The East front:
                lasts: game
                apply: {strength: 1, units: &air [battle headquarters, theatre headquarters], for: Germany, on: attack,
                        in: [The northern East front, The southern East front]}
              The West front:
                {lasts: game, apply: {strength: 1, units: *air, for: Germany, on: attack, in: The West front}}
              The Mediterranean front:
                {lasts: game, apply: {strength: 1, units: *air, for: Germany, on: attack, in: The Mediterranean front}}
  albania:
    differs: Albania joins Italy, which gets the price of two sea moves.
    do: [{join: Albania, to: Italy, with_forces: false}, {money: 2, for: Italy}]
  bulgaria-joins-italy: {do: [{join: Bulgaria, to: Italy}]}
  turkey-cooperates:
    ours: The hexes are those of Greece, and only those that Italy has taken.
    if: {controls: {who: Italy, in: Greece, at_least: 2}, not: {controls: {who: Italy, in: Athens}}}
    roll: 1
    modifiers:
      - {add: -1, if: {controls: {who: Italy, in: Greece, at_least: 3}}}
      - {add: -1, if: {controls: {who: Italy, in: Greece, at_least: 4}}}
      - {add: -1, if: {controls: {who: Italy, in: Greece, at_least: 5}}}
      - {add: -1, if: {controls: {who: Italy, in: Greece, at_least: 6}}}
      - {add: -1, if: {controls: {who: Italy, in: Greece, at_least: 7}}}
  turkey-joins-italy:
    do:
      - {join: Turkey, to: Italy}
      - {if: {happened: turkey-cooperates}, then: {place: {reserves: 4}, in: Ankara, for: Italy}}
  austria: {if: {from: June 1938, happened: rhineland}}
  czech-resolve: {if: {from: June 1938, not: {happened: austria}}}
  sudetenland: {if: {from: June 1938, happened: [austria, rearmament], not: {happened: czech-resolve}}}
  czechoslovakia: {if: {happened: sudetenland, season: [December, January, February]}}
  baltic-talks: {if: {from: February 1939}}
  total-war:
    differs: ""
    do:
      - {roll: 1-2, then: {apply: {income: 5, for: Germany}, lasts: game}}
      - {roll: 1, then: {count: early German reinforcements, to: 1}}
  war-in-the-west:
    if: {from: October 1939, not: {happened: germany-declares-war-in-the-west}}
    roll: 1-2
    modifiers: []
  italy-enters-the-war: {roll: 1}
  war-in-the-east:
    if: {from: June 1941, not: [{happened: germany-declares-war-in-the-east}, {happened: soviet-cooperation}]}
    roll: 1
  america-enters-the-war: {if: {from: December 1941, at_war: {who: Germany}}}
