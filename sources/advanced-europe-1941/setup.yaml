# 22 June 1941. The minors hold the land that the rule set gives them, so Bessarabia starts Romanian.
setup:
  # Germany
  Berlin:
    owner: Germany
    income: 10
    units: {infantry: 2, tank: 1, anti-aircraft gun: 1, bomber: 1}
    factory: major
    air_base: major
  Hamburg:
    owner: Germany
    income: 4
    units: {militia: 1, anti-aircraft gun: 1, fighter: 1}
    factory: major
    air_base: minor
    naval_bases: [SZ 10, SZ 12]
  Ruhr: {owner: Germany, income: 6, units: {militia: 1, anti-aircraft gun: 1}, factory: major}
  Rhineland: {owner: Germany, income: 2}
  Bavaria: {owner: Germany, income: 3}
  Saxony: {owner: Germany, income: 2}
  Pomerania: {owner: Germany, income: 1}
  Silesia: {owner: Germany, income: 4, units: {infantry: 2, artillery: 1}, factory: major}
  East Prussia:
    owner: Germany
    income: 2
    units: {infantry: 7, artillery: 3, tank: 4, fighter: 2, bomber: 1}
    factory: minor
    air_base: minor
    naval_bases: [SZ 12]
  Austria: {owner: Germany, income: 2, units: {infantry: 1}}
  Sudetenland: {owner: Germany, income: 1}
  Bohemia: {owner: Germany, income: 2, units: {infantry: 1}}

  # Lands that Germany occupies
  Danzig: {owner: Germany, income: 1, units: {infantry: 2}}
  Posen: {owner: Germany, income: 1, units: {infantry: 3, artillery: 1}}
  Warsaw:
    owner: Germany
    income: 3
    units: {infantry: 10, artillery: 4, tank: 7, fighter: 3, bomber: 1}
    factory: minor
    air_base: major
  Cracow: {owner: Germany, income: 1, units: {infantry: 7, artillery: 3, tank: 4, fighter: 2}, air_base: minor}
  Paris: {owner: Germany, income: 3, units: {infantry: 2, tank: 1}}
  Picardy: {owner: Germany, income: 1, units: {infantry: 2, fighter: 1}, air_base: minor}
  Normandy: {owner: Germany, income: 1, units: {infantry: 2}}
  Brittany: {owner: Germany, income: 1, units: {infantry: 1}, factory: minor, naval_bases: [SZ 21]}
  Bordeaux: {owner: Germany, income: 1, units: {infantry: 1}}
  Lorraine: {owner: Germany, income: 1}
  Burgundy: {owner: Germany, income: 1}
  Corsica: {owner: Germany}
  Belgium: {owner: Germany, income: 2, units: {infantry: 1}}
  Holland: {owner: Germany, income: 2, units: {infantry: 1}}
  Denmark: {owner: Germany, income: 1, units: {infantry: 1}}
  Oslo: {owner: Germany, income: 1, units: {infantry: 1}}
  Bergen: {owner: Germany, income: 1, units: {infantry: 1, fighter: 1}, air_base: minor}
  Trondheim: {owner: Germany, units: {militia: 1}}
  Narvik: {owner: Germany, income: 1, units: {infantry: 2}}
  Serbia: {owner: Germany, income: 1, units: {infantry: 1}}
  Salonika: {owner: Germany, income: 1, units: {infantry: 1}}
  Crete: {owner: Germany, units: {infantry: 1}}

  # The Axis minors
  Hungary: {owner: Germany, income: 2, forces: {Hungary: {infantry: 3, artillery: 1}}}
  Slovakia: {owner: Germany, income: 1, forces: {Slovakia: {infantry: 1}}}
  Northern Finland: {owner: Germany, units: {infantry: 1}, forces: {Finland: {infantry: 1}}}
  Central Finland: {owner: Germany, income: 1, forces: {Finland: {infantry: 2}}}
  Southern Finland:
    owner: Germany
    income: 1
    forces: {Finland: {infantry: 3, artillery: 1, fighter: 1}}
    air_base: minor
  Transylvania: {owner: Germany, income: 1, forces: {Romania: {infantry: 1}}}
  Bessarabia: {owner: Germany, income: 1, units: {infantry: 2}, forces: {Romania: {infantry: 4, artillery: 1}}}
  Ploesti:
    owner: Germany
    income: 4
    units: {anti-aircraft gun: 1}
    forces: {Romania: {infantry: 1, tank: 1, fighter: 1}}
    factory: minor
    air_base: minor
    naval_bases: [SZ 37]
  Varna: {owner: Germany, forces: {Bulgaria: {infantry: 1}}}
  Sofia: {owner: Germany, income: 1, forces: {Bulgaria: {infantry: 1}}}
  Vichy: {owner: Germany, income: 1, forces: {Vichy France: {infantry: 1}}}
  Toulouse: {owner: Germany, income: 1}
  South Morocco: {owner: Germany}
  North Morocco: {owner: Germany, income: 1, forces: {Vichy France: {infantry: 1}}}
  Oran: {owner: Germany, forces: {Vichy France: {infantry: 1}}}
  Maghreb: {owner: Germany, income: 1}
  Tunis: {owner: Germany, income: 1, forces: {Vichy France: {infantry: 1}}}
  Gabes: {owner: Germany}

  # Italy
  North Italy:
    owner: Italy
    income: 6
    units: {infantry: 3, artillery: 1, tank: 1, anti-aircraft gun: 1}
    factory: major
    naval_bases: [SZ 27]
  Rome:
    owner: Italy
    income: 4
    units: {infantry: 2, fighter: 1, bomber: 1}
    factory: major
    air_base: minor
    naval_bases: [SZ 29]
  Naples: {owner: Italy, income: 2, units: {infantry: 2}, factory: minor, naval_bases: [SZ 31]}
  Sicily: {owner: Italy, income: 1, units: {infantry: 1, fighter: 1}, air_base: minor}
  Sardinia: {owner: Italy, income: 1, units: {militia: 1}}
  Croatia: {owner: Italy, income: 1, units: {infantry: 1}}
  Albania: {owner: Italy, income: 1, units: {infantry: 1}}
  Athens: {owner: Italy, income: 1, units: {infantry: 1}}
  Tripoli: {owner: Italy, income: 2, units: {infantry: 2}, factory: minor, naval_bases: [SZ 30]}
  Sirte: {owner: Italy}
  Benghazi:
    owner: Italy
    income: 1
    units: {infantry: 3, artillery: 1}
    forces: {Germany: {infantry: 1, tank: 2}}
    air_base: minor

  # The Soviet Union
  Estonia: {owner: Soviet Union, income: 1, units: {infantry: 1}}
  Latvia: {owner: Soviet Union, income: 1, units: {infantry: 1}}
  Lithuania: {owner: Soviet Union, income: 1, units: {infantry: 3}}
  Bialystok: {owner: Soviet Union, income: 1, units: {infantry: 1, tank: 1}}
  Rovno: {owner: Soviet Union, income: 1, units: {infantry: 2}}
  Lvov: {owner: Soviet Union, income: 1, units: {infantry: 3, tank: 1}}
  Vinnitsa: {owner: Soviet Union, income: 1, units: {infantry: 2}}
  Odessa: {owner: Soviet Union, income: 1, units: {infantry: 2}}
  Vyborg: {owner: Soviet Union, units: {infantry: 2}}
  Karelia: {owner: Soviet Union, income: 1, units: {infantry: 1}}
  Murmansk: {owner: Soviet Union, income: 1, units: {infantry: 2}}
  Leningrad:
    owner: Soviet Union
    income: 4
    units: {militia: 2, infantry: 2, artillery: 1, anti-aircraft gun: 1, fighter: 1}
    factory: major
    air_base: minor
    naval_bases: [SZ 13]
  Pskov: {owner: Soviet Union, income: 1, units: {infantry: 1}}
  Novgorod: {owner: Soviet Union, income: 1}
  Minsk: {owner: Soviet Union, income: 2, units: {infantry: 2, artillery: 1}}
  Gomel: {owner: Soviet Union, income: 1, units: {infantry: 1}}
  Smolensk: {owner: Soviet Union, income: 1, units: {infantry: 1}}
  Kalinin: {owner: Soviet Union, income: 1}
  Moscow:
    owner: Soviet Union
    income: 7
    units: {militia: 6, infantry: 3, artillery: 1, tank: 1, anti-aircraft gun: 1, fighter: 1, bomber: 1}
    factory: major
    air_base: major
  Tula: {owner: Soviet Union, income: 1}
  Bryansk: {owner: Soviet Union, income: 1, units: {infantry: 1}}
  Kursk: {owner: Soviet Union, income: 1}
  Voronezh: {owner: Soviet Union, income: 1}
  Kiev: {owner: Soviet Union, income: 2, units: {infantry: 3, artillery: 1, tank: 1, fighter: 1}, air_base: minor}
  Kharkov: {owner: Soviet Union, income: 2, units: {infantry: 1}, factory: minor}
  Dnieper: {owner: Soviet Union, income: 1}
  Donbas: {owner: Soviet Union, income: 2}
  Crimea: {owner: Soviet Union, income: 1, units: {infantry: 1}, factory: minor, naval_bases: [SZ 37]}
  Rostov: {owner: Soviet Union, income: 1, units: {infantry: 1}}
  Kuban: {owner: Soviet Union, income: 1}
  Grozny: {owner: Soviet Union, income: 1}
  Georgia: {owner: Soviet Union, units: {infantry: 1}}
  Baku: {owner: Soviet Union, income: 3, units: {infantry: 1}}
  Stalingrad: {owner: Soviet Union, income: 3, units: {infantry: 1, tank: 1}, factory: major}
  Astrakhan: {owner: Soviet Union}
  Saratov: {owner: Soviet Union, income: 1}
  Gorki: {owner: Soviet Union, income: 4, units: {infantry: 1}, factory: minor}
  Yaroslavl: {owner: Soviet Union, income: 1}
  Vologda: {owner: Soviet Union}
  Archangel: {owner: Soviet Union, income: 1, units: {infantry: 1}}
  Komi: {owner: Soviet Union}
  Kirov: {owner: Soviet Union}
  Kazan: {owner: Soviet Union, income: 3}
  Kuibyshev: {owner: Soviet Union, income: 3, units: {infantry: 2}}
  # The reserves muster far to the east, so the front gives way at first and stiffens before Moscow.
  Urals: {owner: Soviet Union, income: 10, units: {infantry: 20, tank: 6}, factory: major}
  Kazakhstan: {owner: Soviet Union, income: 3, units: {infantry: 15}}
  Turkestan: {owner: Soviet Union, units: {infantry: 15}}

  # The United Kingdom
  London:
    owner: United Kingdom
    income: 8
    units: {militia: 2, infantry: 2, artillery: 1, anti-aircraft gun: 1, fighter: 2, bomber: 1}
    factory: major
    air_base: major
    naval_bases: [SZ 18]
  Wessex: {owner: United Kingdom, income: 1, units: {militia: 1, infantry: 1}}
  Wales: {owner: United Kingdom, income: 1}
  Midlands: {owner: United Kingdom, income: 4, units: {infantry: 1, tank: 1}}
  Northern England:
    owner: United Kingdom
    income: 5
    units: {militia: 1}
    factory: major
    naval_bases: [SZ 16]
  Scotland: {owner: United Kingdom, income: 2, units: {infantry: 1, fighter: 1}, air_base: minor}
  Ulster: {owner: United Kingdom}
  Iceland: {owner: United Kingdom, units: {infantry: 1}}
  Gibraltar: {owner: United Kingdom, units: {infantry: 1}, air_base: minor}
  Malta: {owner: United Kingdom, units: {infantry: 1, anti-aircraft gun: 1, fighter: 1}, air_base: minor}
  Tobruk: {owner: United Kingdom, units: {infantry: 2}}
  El Alamein: {owner: United Kingdom, units: {infantry: 2, tank: 1}}
  Cairo:
    owner: United Kingdom
    income: 2
    units: {infantry: 1, artillery: 1, fighter: 1}
    factory: minor
    air_base: minor
    naval_bases: [SZ 36]
  Suez Delta: {owner: United Kingdom, income: 1}
  Upper Egypt: {owner: United Kingdom}
  Cyprus: {owner: United Kingdom}
  Palestine: {owner: United Kingdom, units: {infantry: 1}}
  Syria: {owner: United Kingdom, units: {infantry: 1}}
  Mosul: {owner: United Kingdom, income: 1}
  Basra: {owner: United Kingdom, income: 1, units: {infantry: 1}}
  Halifax: {owner: United Kingdom, income: 3, units: {infantry: 1, tank: 1}, factory: minor, naval_bases: [SZ 43]}
  Quebec: {owner: United Kingdom, income: 3}
  Newfoundland: {owner: United Kingdom}

  # The United States
  Washington:
    owner: United States
    income: 20
    units: {infantry: 2, artillery: 1, anti-aircraft gun: 1, fighter: 1, bomber: 1}
    factory: major
    air_base: major
    naval_bases: [SZ 44]
  New England: {owner: United States, income: 14, units: {infantry: 1}, factory: major, naval_bases: [SZ 43]}
  Carolinas: {owner: United States, income: 12, units: {infantry: 1, tank: 1}}

  # Fleets
  SZ 12: {forces: {Germany: {battleship: 1, destroyer: 1, transport: 1}}}
  SZ 10: {forces: {Germany: {submarine: 1}}}
  SZ 21: {forces: {Germany: {cruiser: 1, submarine: 2}}}
  SZ 6: {forces: {Germany: {submarine: 2}}}
  SZ 47: {forces: {Germany: {submarine: 1}}}
  SZ 29: {forces: {Italy: {cruiser: 1, destroyer: 1, transport: 1}}}
  SZ 31: {forces: {Italy: {battleship: 1, destroyer: 1, submarine: 1, transport: 1}}}
  SZ 13: {forces: {Soviet Union: {cruiser: 1, submarine: 1}}}
  SZ 4: {forces: {Soviet Union: {submarine: 1}}}
  SZ 38: {forces: {Soviet Union: {destroyer: 1}}}
  SZ 7: {forces: {United Kingdom: {battleship: 1, cruiser: 1, destroyer: 1}}}
  SZ 16: {forces: {United Kingdom: {destroyer: 1, transport: 1}}}
  SZ 23: {forces: {United Kingdom: {carrier: 1, fighter: 1, destroyer: 1}}}
  SZ 36: {forces: {United Kingdom: {battleship: 1, destroyer: 1, transport: 1}}}
  SZ 43: {forces: {United Kingdom: {destroyer: 1, transport: 1}}}
  SZ 44: {forces: {United States: {cruiser: 1, destroyer: 1, transport: 1}}}

  # The neutrals, which only the variant armed-neutrals lets anyone enter.
  Switzerland: {income: 2, units: {infantry: 4}}
  Eire: {income: 1}
  Stockholm: {income: 2, units: {infantry: 2, artillery: 1, fighter: 1}}
  Gotaland: {income: 1}
  Norrland: {income: 2, units: {infantry: 1}}
  Madrid: {income: 2, units: {infantry: 3, tank: 1}}
  Catalonia: {income: 1, units: {infantry: 1}}
  Andalusia: {income: 1, units: {infantry: 2}}
  Navarre: {income: 1}
  Spanish Morocco: {units: {infantry: 1}}
  Portugal: {income: 1, units: {infantry: 2}}
  Azores: {units: {infantry: 1}}
  Ankara: {income: 2, units: {infantry: 2, artillery: 1}}
  Istanbul: {income: 1, units: {infantry: 3}}
  Smyrna: {income: 1}
  Erzurum: {units: {infantry: 1}}
  Tehran: {income: 2, units: {infantry: 1}}
  Arabia: {income: 1}
