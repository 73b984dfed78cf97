# Summer 1935.
setup:
  Berlin: {owner: Germany, income: 10, units: {infantry: 3, artillery: 1, fighter: 1}, factory: major}
  Hamburg: {owner: Germany, income: 4, units: {infantry: 1}, factory: major}
  Ruhr: {owner: Germany, income: 6, units: {infantry: 2}, factory: major}
  Rhineland: {owner: Germany, income: 2}
  Bavaria: {owner: Germany, income: 3, units: {infantry: 2}}
  Saxony: {owner: Germany, income: 2}
  Pomerania: {owner: Germany, income: 1}
  Silesia: {owner: Germany, income: 4, units: {infantry: 2}, factory: major}
  East Prussia: {owner: Germany, income: 2, units: {infantry: 2}}

  Paris: {owner: France, income: 6, units: {infantry: 3, tank: 1, fighter: 1}, factory: major}
  Picardy: {owner: France, income: 1, units: {infantry: 2}}
  Normandy: {owner: France, income: 1}
  Brittany: {owner: France, income: 1, factory: minor}
  Bordeaux: {owner: France, income: 1}
  Lorraine: {owner: France, income: 2, units: {infantry: 4, artillery: 2}}
  Burgundy: {owner: France, income: 1}
  Vichy: {owner: France, income: 2, units: {infantry: 1}, factory: minor}
  Toulouse: {owner: France, income: 2}
  Corsica: {owner: France}
  South Morocco: {owner: France}
  North Morocco: {owner: France, income: 1, units: {infantry: 1}}
  Oran: {owner: France}
  Maghreb: {owner: France, income: 1}
  Tunis: {owner: France, income: 1, units: {infantry: 1}}
  Gabes: {owner: France}
  Syria: {owner: France, units: {infantry: 1}}

  Rome: {owner: Italy, income: 4, units: {infantry: 2, fighter: 1, bomber: 1}, factory: major}
  North Italy: {owner: Italy, income: 6, units: {infantry: 3, artillery: 1}, factory: major}
  Naples: {owner: Italy, income: 2, factory: minor}
  Sicily: {owner: Italy, income: 1, units: {infantry: 1}}
  Sardinia: {owner: Italy, income: 1}
  Tripoli: {owner: Italy, income: 2, units: {infantry: 1}, factory: minor}
  Sirte: {owner: Italy}
  Benghazi: {owner: Italy, income: 1}
  Tobruk: {owner: Italy, units: {infantry: 1}}

  Vinnitsa: {owner: Soviet Union, income: 1}
  Odessa: {owner: Soviet Union, income: 1, units: {infantry: 1}}
  Karelia: {owner: Soviet Union, income: 1}
  Murmansk: {owner: Soviet Union, income: 1}
  Leningrad: {owner: Soviet Union, income: 4, units: {infantry: 2, artillery: 1}, factory: major}
  Pskov: {owner: Soviet Union, income: 1}
  Novgorod: {owner: Soviet Union, income: 1}
  Minsk: {owner: Soviet Union, income: 2, units: {infantry: 3}}
  Gomel: {owner: Soviet Union, income: 1}
  Smolensk: {owner: Soviet Union, income: 1}
  Kalinin: {owner: Soviet Union, income: 1}
  Moscow: {owner: Soviet Union, income: 7, units: {infantry: 3, tank: 1, fighter: 1}, factory: major}
  Tula: {owner: Soviet Union, income: 1}
  Bryansk: {owner: Soviet Union, income: 1}
  Kursk: {owner: Soviet Union, income: 1}
  Voronezh: {owner: Soviet Union, income: 1}
  Kiev: {owner: Soviet Union, income: 2, units: {infantry: 3, tank: 1}}
  Kharkov: {owner: Soviet Union, income: 2, factory: minor}
  Dnieper: {owner: Soviet Union, income: 1}
  Donbas: {owner: Soviet Union, income: 2}
  Crimea: {owner: Soviet Union, income: 1, factory: minor}
  Rostov: {owner: Soviet Union, income: 1}
  Kuban: {owner: Soviet Union, income: 1}
  Grozny: {owner: Soviet Union, income: 1}
  Georgia: {owner: Soviet Union}
  Baku: {owner: Soviet Union, income: 3, units: {infantry: 1}}
  Stalingrad: {owner: Soviet Union, income: 3, units: {infantry: 1}, factory: major}
  Astrakhan: {owner: Soviet Union}
  Saratov: {owner: Soviet Union, income: 1}
  Gorki: {owner: Soviet Union, income: 2, factory: minor}
  Yaroslavl: {owner: Soviet Union, income: 1}
  Vologda: {owner: Soviet Union}
  Archangel: {owner: Soviet Union, income: 1}
  Komi: {owner: Soviet Union}
  Kirov: {owner: Soviet Union}
  Kazan: {owner: Soviet Union, income: 1}
  Kuibyshev: {owner: Soviet Union, income: 1}
  Urals: {owner: Soviet Union, income: 4, factory: major}
  Kazakhstan: {owner: Soviet Union, income: 1}
  Turkestan: {owner: Soviet Union}

  London: {owner: United Kingdom, income: 6, units: {infantry: 2, fighter: 1, bomber: 1}, factory: major}
  Wessex: {owner: United Kingdom, income: 1}
  Wales: {owner: United Kingdom, income: 1}
  Midlands: {owner: United Kingdom, income: 3}
  Northern England: {owner: United Kingdom, income: 4, units: {infantry: 1}, factory: major}
  Scotland: {owner: United Kingdom, income: 1}
  Ulster: {owner: United Kingdom}
  Iceland: {owner: United Kingdom}
  Gibraltar: {owner: United Kingdom, units: {infantry: 1}}
  Malta: {owner: United Kingdom, units: {infantry: 1}}
  El Alamein: {owner: United Kingdom}
  Cairo: {owner: United Kingdom, income: 2, units: {infantry: 2}, factory: minor}
  Suez Delta: {owner: United Kingdom, income: 1}
  Upper Egypt: {owner: United Kingdom}
  Cyprus: {owner: United Kingdom}
  Palestine: {owner: United Kingdom}
  Mosul: {owner: United Kingdom, income: 1}
  Basra: {owner: United Kingdom, income: 1, units: {infantry: 1}}
  Halifax: {owner: United Kingdom, income: 2, units: {infantry: 1}, factory: minor}
  Quebec: {owner: United Kingdom, income: 1}
  Newfoundland: {owner: United Kingdom}

  Washington: {owner: United States, income: 12, units: {infantry: 1, fighter: 1}, factory: major}
  New England: {owner: United States, income: 6, factory: major}
  Carolinas: {owner: United States, income: 5}

  # The neutrals.
  Austria: {income: 2, units: {infantry: 2}}
  Sudetenland: {income: 1, units: {infantry: 1}}
  Bohemia: {income: 2, units: {infantry: 2, tank: 1}}
  Slovakia: {income: 1, units: {infantry: 1}}
  Danzig: {income: 1, units: {infantry: 1}}
  Posen: {income: 1, units: {infantry: 1}}
  Warsaw: {income: 3, units: {infantry: 3, artillery: 1}}
  Cracow: {income: 1, units: {infantry: 1}}
  Bialystok: {income: 1}
  Rovno: {income: 1}
  Lvov: {income: 1, units: {infantry: 1}}
  Belgium: {income: 2, units: {infantry: 2}}
  Holland: {income: 2, units: {infantry: 1}}
  Denmark: {income: 1, units: {infantry: 1}}
  Oslo: {income: 1, units: {infantry: 1}}
  Bergen: {income: 1}
  Narvik: {income: 1}
  Serbia: {income: 1, units: {infantry: 2}}
  Croatia: {income: 1, units: {infantry: 1}}
  Albania: {income: 1, units: {infantry: 1}}
  Athens: {income: 1, units: {infantry: 2}}
  Salonika: {income: 1, units: {infantry: 1}}
  Hungary: {income: 2, units: {infantry: 2}}
  Central Finland: {income: 1}
  Southern Finland: {income: 1, units: {infantry: 0}}
  Vyborg: {units: {infantry: 1}}
  Transylvania: {income: 1}
  Bessarabia: {income: 1}
  Ploesti: {income: 4, units: {infantry: 2}}
  Sofia: {income: 1, units: {infantry: 2}}
  Estonia: {income: 1}
  Latvia: {income: 1, units: {infantry: 1}}
  Lithuania: {income: 1}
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

  SZ 12: {forces: {Germany: {cruiser: 1, submarine: 1, transport: 1}}}
  SZ 21: {forces: {France: {cruiser: 1, destroyer: 1}}}
  SZ 25: {forces: {France: {battleship: 1, transport: 1}}}
  SZ 31: {forces: {Italy: {battleship: 1, destroyer: 1, transport: 1}}}
  SZ 13: {forces: {Soviet Union: {cruiser: 1}}}
  SZ 7: {forces: {United Kingdom: {battleship: 1, carrier: 1, destroyer: 1}}}
  SZ 18: {forces: {United Kingdom: {destroyer: 1, transport: 1}}}
  SZ 36: {forces: {United Kingdom: {cruiser: 1, destroyer: 1}}}
  SZ 44: {forces: {United States: {cruiser: 1, transport: 1}}}
