# Europe, with every border that a game between 1935 and 1945 needs. Owners and values belong to a scenario.
# The spaces and their borders follow drawing.yaml: after a change there, run `scengen draw europe --write`.
format: 1
title: Europe
credits: [Made with Natural Earth]

territories:
  Berlin: {borders: [Hamburg, Saxony, Pomerania, Silesia, Posen]}
  Hamburg: {borders: [Ruhr, Saxony, Pomerania, Holland, Denmark], coasts: [SZ 10, SZ 12]}
  Rhineland: {borders: [Ruhr, Bavaria, Lorraine, Belgium, Holland, Switzerland]}
  Ruhr: {borders: [Bavaria, Saxony, Holland]}
  Bavaria: {borders: [Saxony, Austria, Sudetenland, Switzerland]}
  Saxony: {borders: [Silesia, Sudetenland]}
  Pomerania: {borders: [Danzig, Posen], coasts: [SZ 12]}
  Silesia: {borders: [Sudetenland, Bohemia, Posen, Cracow]}
  East Prussia: {borders: [Danzig, Warsaw, Bialystok, Lithuania], coasts: [SZ 12]}
  Austria: {borders: [Sudetenland, Bohemia, Slovakia, Switzerland, North Italy, Hungary, Croatia]}
  Sudetenland: {borders: [Bohemia]}
  Bohemia: {borders: [Slovakia, Cracow]}
  Slovakia: {borders: [Cracow, Hungary]}
  Danzig: {borders: [Posen, Warsaw], coasts: [SZ 12]}
  Posen: {borders: [Warsaw, Cracow]}
  Warsaw: {borders: [Cracow, Bialystok, Rovno, Lvov]}
  Cracow: {borders: [Lvov, Hungary]}
  Bialystok: {borders: [Rovno, Lithuania, Minsk, Gomel]}
  Rovno: {borders: [Lvov, Gomel, Vinnitsa]}
  Lvov: {borders: [Hungary, Transylvania, Bessarabia, Vinnitsa]}
  Paris: {borders: [Picardy, Normandy, Brittany, Bordeaux, Lorraine, Burgundy, Vichy]}
  Picardy: {borders: [Normandy, Lorraine, Belgium], coasts: [SZ 18, SZ 19]}
  Normandy: {borders: [Brittany], coasts: [SZ 18]}
  Brittany: {borders: [Bordeaux], coasts: [SZ 17, SZ 18, SZ 21]}
  Bordeaux: {borders: [Vichy, Toulouse, Catalonia, Navarre], coasts: [SZ 21]}
  Lorraine: {borders: [Burgundy, Belgium, Switzerland]}
  Burgundy: {borders: [Vichy, Switzerland]}
  Vichy: {borders: [Toulouse, Switzerland, North Italy], coasts: [SZ 27]}
  Toulouse: {borders: [Catalonia], coasts: [SZ 27]}
  Corsica: {coasts: [SZ 26, SZ 27, SZ 29]}
  Belgium: {borders: [Holland], coasts: [SZ 19]}
  Holland: {coasts: [SZ 10, SZ 19]}
  Switzerland: {borders: [North Italy]}
  London: {borders: [Wessex, Midlands], coasts: [SZ 18, SZ 19]}
  Wessex: {borders: [Wales, Midlands], coasts: [SZ 16, SZ 17, SZ 18]}
  Wales: {borders: [Midlands, Northern England], coasts: [SZ 16]}
  Midlands: {borders: [Northern England], coasts: [SZ 19]}
  Northern England: {borders: [Scotland], coasts: [SZ 9, SZ 16, SZ 19]}
  Ulster: {borders: [Eire], coasts: [SZ 15, SZ 16]}
  Scotland: {coasts: [SZ 7, SZ 9, SZ 15, SZ 16]}
  Eire: {coasts: [SZ 15, SZ 16, SZ 17]}
  Iceland: {coasts: [SZ 1]}
  Denmark: {coasts: [SZ 10, SZ 11, SZ 12]}
  Oslo: {borders: [Bergen, Trondheim, Stockholm, Gotaland], coasts: [SZ 11]}
  Bergen: {borders: [Trondheim], coasts: [SZ 8, SZ 10, SZ 11]}
  Trondheim: {borders: [Narvik, Norrland, Stockholm], coasts: [SZ 2, SZ 3, SZ 8]}
  Narvik: {borders: [Norrland, Northern Finland], coasts: [SZ 3, SZ 4]}
  Norrland: {borders: [Stockholm, Northern Finland], coasts: [SZ 14]}
  Stockholm: {borders: [Gotaland], coasts: [SZ 13, SZ 14]}
  Gotaland: {coasts: [SZ 11, SZ 12, SZ 13]}
  Northern Finland: {borders: [Central Finland, Karelia, Murmansk], coasts: [SZ 4, SZ 14]}
  Central Finland: {borders: [Southern Finland, Vyborg, Karelia], coasts: [SZ 14]}
  Southern Finland: {borders: [Vyborg], coasts: [SZ 13, SZ 14]}
  Gibraltar: {borders: [Andalusia], coasts: [SZ 23, SZ 24]}
  Spanish Morocco: {borders: [North Morocco, Oran], coasts: [SZ 23, SZ 24]}
  Balearics: {coasts: [SZ 26]}
  Andalusia: {borders: [Catalonia, Madrid, Portugal], coasts: [SZ 23, SZ 24, SZ 25, SZ 26]}
  Catalonia: {borders: [Navarre, Madrid], coasts: [SZ 26, SZ 27]}
  Galicia: {borders: [Navarre, Madrid, Portugal], coasts: [SZ 20, SZ 21, SZ 22]}
  Navarre: {borders: [Madrid], coasts: [SZ 21]}
  Madrid: {borders: [Portugal]}
  Azores: {coasts: [SZ 47]}
  Portugal: {coasts: [SZ 22, SZ 23]}
  Sicily: {coasts: [SZ 29, SZ 30]}
  Sardinia: {coasts: [SZ 25, SZ 26, SZ 29]}
  Malta: {coasts: [SZ 30]}
  Rome: {borders: [Naples, North Italy], coasts: [SZ 27, SZ 28, SZ 29]}
  Naples: {coasts: [SZ 28, SZ 29, SZ 30, SZ 31]}
  North Italy: {borders: [Croatia], coasts: [SZ 27, SZ 28]}
  Hungary: {borders: [Croatia, Serbia, Transylvania]}
  Croatia: {borders: [Serbia], coasts: [SZ 28]}
  Serbia: {borders: [Albania, Transylvania, Ploesti, Sofia, Salonika], coasts: [SZ 28]}
  Albania: {borders: [Salonika], coasts: [SZ 28, SZ 31]}
  Transylvania: {borders: [Bessarabia, Ploesti]}
  Bessarabia: {borders: [Ploesti, Vinnitsa, Odessa], coasts: [SZ 37]}
  Ploesti: {borders: [Sofia, Varna], coasts: [SZ 37]}
  Sofia: {borders: [Varna, Salonika]}
  Varna: {borders: [Salonika, Istanbul], coasts: [SZ 37]}
  Crete: {coasts: [SZ 33, SZ 34]}
  Salonika: {borders: [Athens, Istanbul], coasts: [SZ 31, SZ 33]}
  Athens: {coasts: [SZ 31, SZ 33]}
  Estonia: {borders: [Latvia, Leningrad, Pskov], coasts: [SZ 13]}
  Latvia: {borders: [Lithuania, Pskov, Minsk], coasts: [SZ 12, SZ 13]}
  Lithuania: {borders: [Minsk], coasts: [SZ 12]}
  Vyborg: {borders: [Karelia, Leningrad], coasts: [SZ 13]}
  Karelia: {borders: [Murmansk, Leningrad, Vologda, Archangel], coasts: [SZ 5]}
  Murmansk: {coasts: [SZ 4, SZ 5]}
  Leningrad: {borders: [Pskov, Novgorod, Vologda], coasts: [SZ 13]}
  Pskov: {borders: [Novgorod, Minsk, Smolensk, Kalinin]}
  Novgorod: {borders: [Kalinin, Vologda]}
  Minsk: {borders: [Gomel, Smolensk]}
  Gomel: {borders: [Smolensk, Bryansk, Kiev, Vinnitsa]}
  Smolensk: {borders: [Kalinin, Moscow, Tula, Bryansk]}
  Kalinin: {borders: [Moscow, Yaroslavl, Vologda]}
  Moscow: {borders: [Tula, Gorki, Yaroslavl]}
  Tula: {borders: [Bryansk, Voronezh, Saratov, Gorki]}
  Bryansk: {borders: [Kursk, Voronezh, Kiev]}
  Kursk: {borders: [Voronezh, Kiev, Kharkov, Donbas]}
  Voronezh: {borders: [Donbas, Rostov, Stalingrad, Saratov]}
  Kiev: {borders: [Vinnitsa, Odessa, Kharkov]}
  Vinnitsa: {borders: [Odessa]}
  Odessa: {borders: [Kharkov, Dnieper], coasts: [SZ 37]}
  Kharkov: {borders: [Dnieper, Donbas]}
  Dnieper: {borders: [Donbas, Crimea], coasts: [SZ 37, SZ 38]}
  Donbas: {borders: [Rostov], coasts: [SZ 38]}
  Crimea: {coasts: [SZ 37, SZ 38]}
  Rostov: {borders: [Kuban, Grozny, Stalingrad, Astrakhan], coasts: [SZ 38]}
  Kuban: {borders: [Grozny, Georgia], coasts: [SZ 38]}
  Grozny: {borders: [Georgia, Baku, Astrakhan]}
  Georgia: {borders: [Baku, Erzurum, Tabriz], coasts: [SZ 38]}
  Baku: {borders: [Tabriz]}
  Stalingrad: {borders: [Astrakhan, Saratov, Kazakhstan]}
  Astrakhan: {borders: [Kazakhstan]}
  Saratov: {borders: [Gorki, Kazan, Kuibyshev, Kazakhstan]}
  Gorki: {borders: [Yaroslavl, Kirov, Kazan]}
  Yaroslavl: {borders: [Vologda, Kirov]}
  Vologda: {borders: [Archangel, Kirov]}
  Archangel: {borders: [Komi, Kirov], coasts: [SZ 4, SZ 5]}
  Komi: {borders: [Kirov, Urals], coasts: [SZ 4]}
  Kirov: {borders: [Kazan, Urals]}
  Kazan: {borders: [Kuibyshev, Urals]}
  Kuibyshev: {borders: [Urals, Kazakhstan]}
  Urals: {borders: [Kazakhstan]}
  Kazakhstan: {borders: [Turkestan]}
  Turkestan: {borders: [Tehran]}
  Istanbul: {borders: [Smyrna, Ankara], coasts: [SZ 33, SZ 37]}
  Smyrna: {borders: [Ankara], coasts: [SZ 33, SZ 34, SZ 35]}
  Ankara: {borders: [Erzurum, Syria], coasts: [SZ 35, SZ 37, SZ 38]}
  Erzurum: {borders: [Syria, Mosul, Tabriz], coasts: [SZ 38]}
  Cyprus: {coasts: [SZ 35]}
  Syria: {borders: [Palestine, Mosul], coasts: [SZ 35]}
  Palestine: {borders: [Mosul, Arabia, Suez Delta], coasts: [SZ 35, SZ 36, SZ 39]}
  Mosul: {borders: [Basra, Tabriz, Arabia]}
  Basra: {borders: [Tabriz, Tehran, Arabia]}
  Tabriz: {borders: [Tehran]}
  Tehran: {}
  Arabia: {coasts: [SZ 39]}
  South Morocco: {borders: [North Morocco], coasts: [SZ 23]}
  North Morocco: {borders: [Oran], coasts: [SZ 23]}
  Oran: {borders: [Maghreb], coasts: [SZ 24, SZ 25]}
  Maghreb: {borders: [Tunis, Gabes], coasts: [SZ 25]}
  Tunis: {borders: [Gabes], coasts: [SZ 25, SZ 29, SZ 30]}
  Gabes: {borders: [Tripoli], coasts: [SZ 30]}
  Tripoli: {borders: [Sirte], coasts: [SZ 30]}
  Sirte: {borders: [Benghazi], coasts: [SZ 30, SZ 32]}
  Benghazi: {borders: [Tobruk], coasts: [SZ 32, SZ 34]}
  Tobruk: {borders: [El Alamein], coasts: [SZ 34]}
  El Alamein: {borders: [Cairo, Upper Egypt], coasts: [SZ 34, SZ 36]}
  Cairo: {borders: [Suez Delta, Upper Egypt], coasts: [SZ 36]}
  Suez Delta: {borders: [Upper Egypt], coasts: [SZ 36, SZ 39]}
  Upper Egypt: {coasts: [SZ 39]}
  Washington: {borders: [New England, Carolinas, Quebec], coasts: [SZ 44]}
  New England: {borders: [Halifax, Quebec], coasts: [SZ 43, SZ 44]}
  Carolinas: {coasts: [SZ 44, SZ 45]}
  Halifax: {borders: [Quebec], coasts: [SZ 43]}
  Newfoundland: {borders: [Quebec], coasts: [SZ 41, SZ 42, SZ 43]}
  Quebec: {coasts: [SZ 43]}

sea_zones:
  SZ 1: {borders: [SZ 2, SZ 6, SZ 7, SZ 40, SZ 41]}
  SZ 2: {borders: [SZ 3, SZ 7, SZ 8]}
  SZ 3: {borders: [SZ 4]}
  SZ 4: {borders: [SZ 5]}
  SZ 5: {}
  SZ 6: {borders: [SZ 7, SZ 15, SZ 41]}
  SZ 7: {borders: [SZ 8, SZ 9, SZ 15]}
  SZ 8: {borders: [SZ 9, SZ 10]}
  SZ 9: {borders: [SZ 10, SZ 19]}
  SZ 10: {borders: [SZ 11, SZ 19]}
  SZ 11: {}
  SZ 12: {borders: [SZ 13]}
  SZ 13: {borders: [SZ 14]}
  SZ 14: {}
  SZ 15: {borders: [SZ 16, SZ 17, SZ 41, SZ 42]}
  SZ 16: {borders: [SZ 17]}
  SZ 17: {borders: [SZ 18, SZ 20, SZ 21, SZ 42, SZ 46]}
  SZ 18: {borders: [SZ 19]}
  SZ 19: {}
  SZ 20: {borders: [SZ 21, SZ 22, SZ 46, SZ 47]}
  SZ 21: {}
  SZ 22: {borders: [SZ 23, SZ 47]}
  SZ 23: {borders: [SZ 47, SZ 48]}
  SZ 24: {borders: [SZ 25]}
  SZ 25: {borders: [SZ 26, SZ 29]}
  SZ 26: {borders: [SZ 27, SZ 29]}
  SZ 27: {borders: [SZ 29]}
  SZ 28: {borders: [SZ 31]}
  SZ 29: {borders: [SZ 30]}
  SZ 30: {borders: [SZ 31, SZ 32]}
  SZ 31: {borders: [SZ 32, SZ 33, SZ 34]}
  SZ 32: {borders: [SZ 34]}
  SZ 33: {borders: [SZ 34]}
  SZ 34: {borders: [SZ 35, SZ 36]}
  SZ 35: {borders: [SZ 36]}
  SZ 36: {}
  SZ 37: {borders: [SZ 38]}
  SZ 38: {}
  SZ 39: {}
  SZ 40: {borders: [SZ 41]}
  SZ 41: {borders: [SZ 42]}
  SZ 42: {borders: [SZ 43, SZ 46]}
  SZ 43: {borders: [SZ 44, SZ 46]}
  SZ 44: {borders: [SZ 45, SZ 46, SZ 47]}
  SZ 45: {borders: [SZ 47, SZ 48]}
  SZ 46: {borders: [SZ 47]}
  SZ 47: {borders: [SZ 48]}
  SZ 48: {}

canals:
  Danish Straits: {kind: strait, joins: [SZ 11, SZ 12], controlled_by: [Denmark]}
  Kiel Canal: {joins: [SZ 10, SZ 12], controlled_by: [Hamburg]}
  Strait of Gibraltar: {kind: strait, joins: [SZ 23, SZ 24], controlled_by: [Gibraltar]}
  Turkish Straits: {kind: strait, joins: [SZ 33, SZ 37], controlled_by: [Istanbul]}
  Suez Canal: {joins: [SZ 36, SZ 39], controlled_by: [Suez Delta]}

convoy_routes:
  Halifax convoy: {from: Halifax, to: Northern England, through: [SZ 43, SZ 42, SZ 15, SZ 16]}
  Gibraltar convoy: {from: Gibraltar, to: Wessex, through: [SZ 23, SZ 22, SZ 20, SZ 17]}
  Malta convoy: {from: Suez Delta, to: Malta, through: [SZ 36, SZ 34, SZ 32, SZ 30]}
  Atlantic convoy: {from: Washington, to: Wessex, through: [SZ 44, SZ 46, SZ 17]}
  Southern convoy: {from: Carolinas, to: Gibraltar, through: [SZ 45, SZ 48, SZ 23]}
  Arctic convoy: {from: Iceland, to: Murmansk, through: [SZ 1, SZ 2, SZ 3, SZ 4]}

regions:
  North Africa:
    [South Morocco, North Morocco, Spanish Morocco, Oran, Maghreb, Tunis, Gabes, Tripoli, Sirte, Benghazi, Tobruk,
     El Alamein, Cairo, Upper Egypt, Suez Delta]
  Middle East: [Syria, Palestine, Mosul, Basra, Tabriz, Tehran, Arabia]
  British Isles: [London, Wessex, Wales, Midlands, Northern England, Scotland, Ulster, Eire]
  North America: [Washington, New England, Carolinas, Halifax, Newfoundland, Quebec]
  Scandinavia: [Denmark, Oslo, Bergen, Trondheim, Narvik, Norrland, Stockholm, Gotaland]
  Balkans: [Croatia, Serbia, Albania, Transylvania, Bessarabia, Ploesti, Sofia, Varna, Salonika, Athens, Crete]

  # Countries as they were in 1935
  German homeland: [Berlin, Hamburg, Rhineland, Ruhr, Bavaria, Saxony, Pomerania, Silesia, East Prussia]
  Czechoslovakia: [Sudetenland, Bohemia, Slovakia]
  Poland: [Danzig, Posen, Warsaw, Cracow, Bialystok, Rovno, Lvov]
  Metropolitan France: [Paris, Picardy, Normandy, Brittany, Bordeaux, Lorraine, Burgundy, Vichy, Toulouse, Corsica]
  Norway: [Oslo, Bergen, Trondheim, Narvik]
  Sweden: [Norrland, Stockholm, Gotaland]
  Spain: [Madrid, Andalusia, Catalonia, Galicia, Navarre, Balearics]
  Yugoslavia: [Croatia, Serbia]
  Greece: [Salonika, Athens, Crete]
  Turkey: [Istanbul, Smyrna, Ankara, Erzurum]
  Baltic States: [Estonia, Latvia, Lithuania]
  Libya: [Tripoli, Sirte, Benghazi, Tobruk]
  Egypt: [El Alamein, Cairo, Upper Egypt, Suez Delta]

  Arctic: [SZ 1, SZ 2, SZ 3, SZ 4, SZ 5]
  North Sea: [SZ 8, SZ 9, SZ 10, SZ 11, SZ 19]
  Baltic: [SZ 12, SZ 13, SZ 14]
  Atlantic:
    [SZ 6, SZ 7, SZ 15, SZ 17, SZ 20, SZ 21, SZ 22, SZ 23, SZ 40, SZ 41, SZ 42, SZ 43, SZ 44, SZ 45, SZ 46, SZ 47, SZ 48]
  Mediterranean: [SZ 24, SZ 25, SZ 26, SZ 27, SZ 28, SZ 29, SZ 30, SZ 31, SZ 32, SZ 33, SZ 34, SZ 35, SZ 36]
  Black Sea: [SZ 37, SZ 38]
