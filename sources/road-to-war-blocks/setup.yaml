# January 1935. Each country has its owner, and each city its production points.
setup:
  Germany: {owner: Germany}
  Rhineland: {owner: Germany}
  Italy: {owner: Italy}
  Libya: {owner: Italy}
  Soviet Union: {owner: Soviet Union}
  Metropolitan France: {owner: France}
  French colonies: {owner: France}
  Britain: {owner: United Kingdom}
  British colonies: {owner: United Kingdom}
  America: {owner: United States}

  Berlin: {income: 6}
  Hamburg: {income: 4}
  Munich: {income: 4}
  Leipzig: {income: 4}
  Breslau: {income: 2}
  Königsberg: {income: 1}
  Ruhr: {income: 2}
  Cologne: {income: 1}
  Rome: {income: 4}
  Milan: {income: 4}
  Venice: {income: 1}
  Naples: {income: 1}
  Taranto: {income: 1}
  Palermo: {income: 1}
  Moscow: {income: 9}
  Leningrad: {income: 5}
  Minsk: {income: 1}
  Smolensk: {income: 1}
  Kiev: {income: 3}
  Odessa: {income: 1}
  Kharkov: {income: 3}
  Rostov: {income: 2}
  Stalingrad: {income: 3}
  Baku: {income: 4}
  Gorki: {income: 4}
  Paris: {income: 7}
  Calais: {income: 1}
  Bordeaux: {income: 1}
  Lyon: {income: 2}
  Marseille: {income: 2}
  Metz: {income: 2}
  Algiers: {income: 1}
  London: {income: 8}
  Portsmouth: {income: 1}
  Manchester: {income: 5}
  Glasgow: {income: 2}
  Cairo: {income: 2}
  Mosul: {income: 2}
  Washington: {income: 12}
  New York: {income: 12}

  # The neutrals.
  Vienna: {income: 2, units: {reserves: 1}}
  Prague: {income: 2, units: {reserves: 2}}
  Bratislava: {income: 1, units: {reserves: 1}}
  Warsaw: {income: 3, units: {reserves: 2}}
  Danzig: {income: 1, units: {reserves: 1}}
  Posen: {income: 1, units: {reserves: 1}}
  Cracow: {income: 1, units: {reserves: 1}}
  Lvov: {income: 1, units: {reserves: 1}}
  Brussels: {income: 2, units: {reserves: 2}}
  Amsterdam: {income: 2, units: {reserves: 1}}
  Dublin: {income: 1}
  Copenhagen: {income: 1, units: {reserves: 1}}
  Oslo: {income: 1, units: {reserves: 1}}
  Stockholm: {income: 3, units: {reserves: 2}}
  Helsinki: {income: 1, units: {reserves: 2}}
  Madrid: {income: 2, units: {reserves: 3}}
  Barcelona: {income: 1, units: {reserves: 1}}
  Lisbon: {income: 1, units: {reserves: 1}}
  Budapest: {income: 2, units: {reserves: 2}}
  Belgrade: {income: 2, units: {reserves: 2}}
  Tirana: {income: 1, units: {reserves: 1}}
  Bucharest: {income: 4, units: {reserves: 3}}
  Sofia: {income: 1, units: {reserves: 2}}
  Athens: {income: 1, units: {reserves: 2}}
  Salonika: {income: 1, units: {reserves: 1}}
  Istanbul: {income: 1, units: {reserves: 2}}
  Ankara: {income: 2, units: {reserves: 2}}
  Riga: {income: 1, units: {reserves: 1}}
  Tabriz: {income: 1, units: {reserves: 1}}

# Each is a unit, a hex and its steps.
order_of_battle:
  Germany:
    High Command: [theatre headquarters, Berlin, 2]
    North: [battle headquarters, Stettin, 2]
    I: [infantry, Königsberg, 3]
    II: [infantry, Stettin, 3]
    III: [infantry, Breslau, 3]
    IV: [infantry, Ruhr, 3]
    V: [infantry, Munich, 2]
    VI: [cavalry, Leipzig, 2]
    VII: {unit: armour, at: Leipzig, steps: 2, arrives: April 1939}
    VIII: {unit: infantry, at: Breslau, steps: 3, arrives: August 1939, early_if: &early
           {counter: {name: early German reinforcements, at_least: 1}}}
    IX: {unit: armour, at: Hamburg, steps: 2, arrives: March 1940, early_if: *early}
    X: {unit: mechanised, at: Munich, arrives: April 1941, early_if: *early}
  Italy:
    Stato Maggiore: [theatre headquarters, Rome, 2]
    I: [infantry, Milan, 3]
    II: [infantry, Venice, 2]
    III: [infantry, Taranto, 2]
    IV: [infantry, Tripoli, 2]
    V: [infantry, Tobruk, 2]
  Soviet Union:
    Stavka: [theatre headquarters, Moscow, 2]
    West: [battle headquarters, Minsk, 1]
    South: [battle headquarters, Kiev, 1]
    1st: [infantry, Leningrad, 3]
    2nd: [infantry, Minsk, 3]
    3rd: [infantry, Kiev, 3]
    4th: [infantry, Odessa, 2]
    5th: [infantry, Moscow, 3]
    6th: [cavalry, Kharkov, 2]
    7th: [armour, Smolensk, 1]
    8th: [infantry, Baku, 1]
    Siberian: {unit: infantry, at: Gorki, arrives: November 1941}
  France:
    Quartier Général: [theatre headquarters, Paris, 2]
    1re: [infantry, Calais, 3]
    2e: [infantry, Metz, 4]
    3e: [infantry, Metz, 3]
    4e: [infantry, Lyon, 2]
    5e: [mechanised, Paris, 2]
    6e: [infantry, Tunis, 2]
  United Kingdom:
    War Office: [theatre headquarters, London, 2]
    Desert: [battle headquarters, Cairo, 1]
    1st: [infantry, Portsmouth, 3]
    2nd: [mechanised, Alexandria, 2]
    Rock: [reserves, Gibraltar]
    Island: [reserves, Malta]
    3rd: {unit: infantry, at: Manchester, steps: 3, arrives: October 1939}
  United States:
    1st: [infantry, Washington, 2]
    Europe: {unit: theatre headquarters, at: New York, steps: 2, arrives: June 1942}
    2nd: {unit: armour, at: New York, steps: 2, arrives: June 1942}
