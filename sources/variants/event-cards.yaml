# Each $role stands for the game's own place, power or unit of that name, or for what its `bindings` say.
title: Event cards
description: Each round opens with one card for the Axis and one for the Allies.
fits: [world-tactics]
credits: The cards' effects follow the fan-written rule set Mines and events; their words are scengen's own.
excludes: [soviet-truce]
add:
  rules:
    mines: {}
    anti_air: {cumulative: true}

  clauses:
    events.balance:
      section: Event cards
      title: Balance
      text: The cards' designer found that they favour the Axis, and so lets the Soviet Union attack at once.
      states: exclusions
      ours: That the two variants exclude each other.

  ours:
    events.draw: No card comes twice until its deck is used up.
    events.immediate: A card that speaks of one turn lasts for the round that it opens.

  decks:
    Axis:
      colour: "#4a5560"
      cards:
        india-revolt:
          title: Uprising in India
          text: Strikes spread along the railways, and whole regiments refuse their orders.
          do: [{remove: 2, in: $India, for: {controller_of: $India}}]
        berlin-tanks:
          title: A record month for the tank works
          text: The night shifts have emptied the assembly halls early.
          do: [{place: {$tank: 4}, in: $Berlin, for: $Germany, if_fallen: attack}]
        german-science:
          title: A breakthrough on the test range
          text: A project that the ministry had written off works after all.
          do: [{discover: 1, for: $Germany}]
        italian-air-force:
          title: New wings over Rome
          text: Italy's aircraft plants deliver at last.
          do: [{place: {$fighter: 1, $bomber: 1}, in: $Rome, for: $Italy, if_fallen: attack}]
        german-flak:
          title: Towers of concrete
          text: A second ring of guns goes up round the capital.
          do: [{place: {$anti-aircraft gun: 1}, in: $Berlin, for: $Germany, if_fallen: attack}]
        german-recruits:
          title: The next class is called up
          text: The training depots send their intake wherever the need is greatest.
          do: [{place: {$infantry: 3}, in: {held_by: $Germany}, for: $Germany}]
        french-bunkers:
          title: The coastal wall is manned
          text: Fresh garrisons move into the bunkers above the beaches.
          do: [{place: {$infantry: 2}, in: $France, for: $Germany, if_fallen: attack}]
        brazil-coup:
          title: Colonels seize Rio
          text: The new government has friends in Berlin.
          do:
            - {give: $Brazil, to: $Germany}
            - {place: {$infantry: 2, $tank: 1}, in: $Brazil, for: $Germany, if_fallen: attack}
        german-mines:
          title: Minelayers slip out by night
          text: The western approaches are no longer safe.
          do: [{mine: $Channel, for: $Germany}, {mine: $Mid-Atlantic, for: $Germany}]
        california-earthquake:
          title: The fault line gives way
          text: Shipyards and aircraft plants on the coast stand silent.
          do: [{apply: {idle: $Western United States}, lasts: round}]
        pacific-submarines:
          title: Periscopes in the Pacific
          text: Two boats that were thought lost report for duty.
          do: [{place: {$submarine: 2}, in: $Pacific, for: $Japan}]
        solomons-base:
          title: An airstrip in the jungle
          text: Engineers have carved a forward base out of the Solomons.
          do:
            - {place: {$infantry: 2, $fighter: 1}, in: $Solomons, for: $Japan, if_fallen: attack}
            - {place: {$transport: 1}, in: $Solomon Sea, for: $Japan}
        japanese-conscription:
          title: The home islands mobilise
          text: Students and reservists report to their barracks.
          do: [{place: {$infantry: 4, $tank: 2}, in: $Tokyo, for: $Japan, if_fallen: attack}]
        asian-factory:
          title: Industry on the mainland
          text: Machine tools are shipped to where the ore is.
          do: [{factory: $factory, in: $Asia, for: $Japan}]
        chemical-attack:
          title: Gas on the wind
          text: Japan uses a forbidden weapon across its front line.
          do: [{remove: 4, in: {next_to_land_of: $Japan}, from_one_place: true, chosen_by: $Japan}]
        royal-navy-losses:
          title: Black week for the Admiralty
          text: A raid on an anchorage and a storm at sea come within days of each other.
          do: [{remove: 2, domain: sea, for: $Britain}]
        italian-navy:
          title: Down the slipways
          text: Italy's yards finish two hulls ahead of time.
          do: [{place: {$submarine: 1, $transport: 1}, in: $Mediterranean, for: $Italy}]
        eastern-reinforcements:
          title: Levies in the east
          text: Whoever governs these provinces may arm them.
          do: [{place: {$infantry: 2, $tank: 2}, in: $Eastern Europe, for: {controller_of: $Eastern Europe}}]
        libyan-reinforcements:
          title: A convoy reaches Tripoli
          text: For once, every ship gets through.
          do: [{place: {$infantry: 1, $tank: 2}, in: $Libya, for: $Germany, if_fallen: attack}]
        blockade-runners:
          title: Cargo through the blockade
          text: Rubber and tungsten arrive, and the submarine yards make the most of them.
          do: [{place: {$submarine: 3}, in: $German coast, for: $Germany}]
        spanish-aid:
          title: Madrid repays a debt
          text: Volunteers from Spain land in Italy.
          do: [{place: {$infantry: 2, $tank: 1}, in: $Rome, for: $Italy, if_fallen: attack}]
        german-initiative:
          title: A dawn start
          text: The offensive opens weeks before anyone expects it.
          do: [{play: $Germany, before: $Soviet Union}]
        japanese-super-subs:
          title: Giants of the deep
          text: A new class of boat passes its trials.
          do: [{technology: $super submarines, for: $Japan}]

    Allied:
      colour: "#2f5d8a"
      cards:
        russian-storms:
          title: No flying weather
          text: Low cloud and blizzards close every airfield in the east.
          do: [{apply: {forbid: fight, domain: air, in: {original_land_of: $Soviet Union}}, lasts: round}]
          ours: It lasts for this round.
        berlin-raid:
          title: Sirens over Berlin
          text: A night raid finds the industrial quarter.
          do: [{money: -6, for: $Germany}]
        irish-volunteers:
          title: The boat from Dublin
          text: Their country is neutral; they are not.
          do: [{place: {$infantry: 2}, in: $London, for: $Britain, if_fallen: attack}]
        syrian-oil:
          title: The pipeline runs full
          text: Whoever holds the terminals collects the dues.
          do: [{money: 6, for: {controller_of: $Syria}}]
        canadian-troops:
          title: Canada's armour is ready
          text: A brigade waits on the quay, and a ship to carry it.
          do:
            - {place: {$tank: 1}, in: $Canada, for: $Britain, if_fallen: attack}
            - {place: {$transport: 1}, in: $Canadian coast, for: $Britain}
        american-bomber:
          title: Paid for in war bonds
          text: One city's savings drive buys a squadron.
          do: [{place: {$bomber: 1}, in: $Washington, for: $United States, if_fallen: attack}]
        american-tanks:
          title: From cars to tanks
          text: The motor plants finish retooling.
          do: [{place: {$tank: 2}, in: $Washington, for: $United States, if_fallen: attack}]
        british-mines:
          title: A barrage of mines
          text: The Royal Navy closes a stretch of water that it patrols.
          do: [{mine: {kind: sea, occupied_by: $Britain}, for: $Britain}]
        free-french:
          title: The exiles muster
          text: French soldiers who got away form their own brigades.
          do: [{place: {$infantry: 2}, in: $London, for: $Britain, if_fallen: attack}]
        french-partisans:
          title: A train is derailed
          text: The resistance has found the timetable.
          do: [{remove: 1, in: $France, for: $Germany}]
        american-fighters:
          title: Graduation day
          text: The flying schools turn out two full groups.
          do: [{place: {$fighter: 2}, in: $Eastern United States, for: $United States, if_fallen: attack}]
        home-guard:
          title: Workers take up rifles
          text: Every district of the capital raises a battalion.
          do: [{place: {$infantry: 3}, in: $Moscow, for: $Soviet Union, if_fallen: attack}]
        marines:
          title: Marines come ashore in England
          text: A fast liner has crossed without escort.
          do: [{place: {$infantry: 3}, in: $London, for: $United States, if_fallen: attack}]
        pacific-fleet:
          title: Raised and refitted
          text: Ships that were left for sunk rejoin the fleet.
          do: [{place: {$transport: 1, $battleship: 1}, in: $American west coast, for: $United States}]
        china-plague:
          title: Fever in the camps
          text: An epidemic follows the armies across China.
          do: [{remove: 2, in: $China, for: {controller_of: $China}}]
        soviet-counterattack:
          title: The reserve is released
          text: The high command lends its last army for a single blow.
          do: [{place: {$infantry: 3, $tank: 2}, in: {held_by: $Soviet Union}, for: $Soviet Union, lasts: round}]
          ours: The units arrive in a Soviet territory, from which they can join one attack.
        paratroops:
          title: The airborne army
          text: There is one such force, and three allies who want it.
          do:
            - by: $United States
              choose:
                The Americans:
                  place: &airborne {$infantry: 3, $fighter: 1, $bomber: 1}
                  in: {held_by: $United States}
                  for: $United States
                  lasts: round
                The British: {place: *airborne, in: {held_by: $Britain}, for: $Britain, lasts: round}
                The Soviets: {place: *airborne, in: {held_by: $Soviet Union}, for: $Soviet Union, lasts: round}
          ours: The allies agree, and the United States states their choice.
        australian-effort:
          title: Australia answers
          text: Recruiting offices stay open through the night.
          do:
            - {place: {$infantry: 2}, in: $Australia, for: $Britain, if_fallen: attack}
            - {place: {$transport: 1}, in: $Australian coast, for: $Britain}
        swedish-loan:
          title: A quiet loan from Stockholm
          text: The bankers have decided who will be able to repay them.
          do: [{money: 10, for: $Britain}]
        channel-carrier:
          title: A carrier joins the Home Fleet
          text: She sails with the dockyard's painters still aboard.
          do: [{place: {$carrier: 1, $fighter: 1}, in: $Channel, for: $Britain}]
        soviet-air-force:
          title: The evacuated plants deliver
          text: Aircraft roll out of sheds that still have no roofs.
          do: [{place: {$fighter: 2, $bomber: 1}, in: $Moscow, for: $Soviet Union, if_fallen: attack}]
        soviet-mobilisation:
          title: Trains from Siberia
          text: Fresh divisions march from the station to the line.
          do: [{place: {$infantry: 3}, in: $Moscow, for: $Soviet Union, if_fallen: attack}]
        soviet-militia:
          title: A people's levy
          text: One province arms everyone who can walk.
          do:
            - by: $Soviet Union
              choose:
                At home: {place: {$infantry: 2}, in: {held_by: $Soviet Union}, for: $Soviet Union}
                Anywhere: {place: {$infantry: 2}, in: {kind: land}, for: $Soviet Union, if_fallen: attack}
        british-tanks:
          title: Tank week
          text: The railway workshops beat their quota.
          do: [{place: {$tank: 2}, in: $London, for: $Britain, if_fallen: attack}]
        south-africa-joins:
          title: Pretoria votes for war
          text: By a narrow margin, the Union sends its army north.
          do: [{place: {$infantry: 2, $tank: 1}, in: $South Africa, for: $Britain, if_fallen: attack}]
        mexican-troops:
          title: Mexico takes the field
          text: The sinking of its tankers has ended its patience.
          do: [{place: {$infantry: 2}, in: $Mexico, for: $United States, if_fallen: attack}]
        american-donations:
          title: The collection tins are full
          text: Film stars tour the country, and the country gives.
          do: [{money: 10, for: $United States}]
        american-laboratories:
          title: The universities enlist
          text: Whole faculties put their own work aside.
          do: [{research_rolls: 2, for: $United States}]
        soviet-spies:
          title: Microfilm for Moscow
          text: An agent has photographed every drawing.
          do: [{copy_advance: {all_but: $Soviet Union}, for: $Soviet Union}]
        shared-research:
          title: A trunk of blueprints
          text: A scientific mission crosses the Atlantic.
          do: [{copy_advance: $United States, for: $Britain, chosen_by: $United States}]
        russian-winter:
          title: Forty below
          text: Engines will not start, and the German advance stops where it stands.
          do: [{apply: {forbid: attack, for: $Germany, against: $Soviet Union}, lasts: round}]
