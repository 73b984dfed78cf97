# The values add up to 24, 32, 30, 25 and 36, which the victory at 84 presumes. Treasuries start empty,
# because income arrives at the start of a turn.
setup:
  Moscow: {owner: Soviet Union, income: 8, units: {infantry: 6, armour: 2, flak: 1, fighter: 1}, factory: home site}
  Leningrad:
    {owner: Soviet Union, income: 3, units: {infantry: 8, artillery: 1, flak: 1, fighter: 1}, factory: home site}
  Smolensk: {owner: Soviet Union, income: 1, units: {infantry: 3, armour: 1}}
  Caucasus: {owner: Soviet Union, income: 3, units: {infantry: 7, artillery: 1}}
  Archangel: {owner: Soviet Union, income: 1, units: {infantry: 1}}
  Urals: {owner: Soviet Union, income: 2, units: {infantry: 1}}
  Kazakhstan: {owner: Soviet Union, income: 2, units: {infantry: 1}}
  Siberia: {owner: Soviet Union, income: 1, units: {infantry: 1}}
  Yakutia: {owner: Soviet Union, income: 1, units: {infantry: 4}}
  Soviet Far East: {owner: Soviet Union, income: 2, units: {infantry: 2}}

  Germany:
    owner: Germany
    income: 10
    units: {infantry: 4, artillery: 1, armour: 2, flak: 1, fighter: 1, bomber: 1}
    factory: home site
  South-east Europe:
    {owner: Germany, income: 3, units: {infantry: 3, artillery: 1, armour: 1, flak: 1}, factory: home site}
  France: {owner: Germany, income: 6, units: {infantry: 3, armour: 1, fighter: 1}}
  Italy: {owner: Germany, income: 4, units: {infantry: 2, armour: 1}}
  Eastern Europe: {owner: Germany, income: 3, units: {infantry: 5, artillery: 1, armour: 2, fighter: 1}}
  Ukraine: {owner: Germany, income: 2, units: {infantry: 5, artillery: 1, armour: 2, fighter: 1}}
  Norway: {owner: Germany, income: 1, units: {infantry: 2, fighter: 1}}
  Finland: {owner: Germany, income: 1, units: {infantry: 2}}
  Algeria: {owner: Germany, income: 1, units: {infantry: 1}}
  Libya: {owner: Germany, income: 1, units: {infantry: 2, armour: 1}}

  British Isles:
    owner: United Kingdom
    income: 8
    units: {infantry: 2, artillery: 1, armour: 1, flak: 1, fighter: 2, bomber: 1}
    factory: home site
  Eastern Canada: {owner: United Kingdom, income: 3, units: {armour: 1}}
  Western Canada: {owner: United Kingdom, income: 1, units: {infantry: 1}}
  Iceland: {owner: United Kingdom}
  Gibraltar: {owner: United Kingdom}
  Egypt: {owner: United Kingdom, income: 2, units: {infantry: 2, armour: 1}}
  Syria: {owner: United Kingdom, income: 1, units: {infantry: 1}}
  Persia: {owner: United Kingdom, income: 1}
  India: {owner: United Kingdom, income: 3, units: {infantry: 6, fighter: 1}}
  West Africa: {owner: United Kingdom, income: 1}
  Equatorial Africa: {owner: United Kingdom, income: 1}
  Congo: {owner: United Kingdom, income: 1}
  Abyssinia: {owner: United Kingdom, income: 1}
  East Africa: {owner: United Kingdom, income: 1}
  Rhodesia: {owner: United Kingdom}
  South Africa: {owner: United Kingdom, income: 2, units: {infantry: 1}}
  Madagascar: {owner: United Kingdom, income: 1}
  Australia: {owner: United Kingdom, income: 2, units: {infantry: 4}}
  New Zealand: {owner: United Kingdom, income: 1, units: {infantry: 1}}

  Japan:
    owner: Japan
    income: 8
    units: {infantry: 4, artillery: 1, armour: 1, flak: 1, fighter: 1, bomber: 1}
    factory: home site
  Manchuria: {owner: Japan, income: 3, units: {infantry: 3, fighter: 1}}
  Kwangtung: {owner: Japan, income: 2, units: {infantry: 3, artillery: 1}}
  Burma: {owner: Japan, income: 2, units: {infantry: 3, fighter: 1}}
  Indochina: {owner: Japan, income: 1, units: {infantry: 1}}
  Philippines: {owner: Japan, income: 3, units: {infantry: 2}}
  East Indies: {owner: Japan, income: 2, units: {infantry: 1}}
  Borneo: {owner: Japan, income: 2, units: {infantry: 1}}
  New Guinea: {owner: Japan, income: 1, units: {infantry: 1}}
  Okinawa: {owner: Japan, income: 1, units: {infantry: 1}}
  Solomons: {owner: Japan, units: {infantry: 1}}
  Carolines: {owner: Japan, units: {infantry: 1}}
  Wake: {owner: Japan, units: {infantry: 1}}

  Eastern United States:
    owner: United States
    income: 12
    units: {infantry: 2, artillery: 1, armour: 1, flak: 1, fighter: 1, bomber: 1}
    factory: home site
  Western United States:
    {owner: United States, income: 10, units: {infantry: 2, flak: 1, fighter: 1}, factory: home site}
  Alaska: {owner: United States, income: 2, units: {infantry: 1}}
  Hawaii: {owner: United States, income: 1, units: {infantry: 1}}
  Mexico: {owner: United States, income: 2}
  Panama: {owner: United States, income: 1}
  West Indies: {owner: United States, income: 1}
  Brazil: {owner: United States, income: 3}
  China: {owner: United States, income: 2, units: {infantry: 4, fighter: 1}}
  Sinkiang: {owner: United States, income: 2, units: {infantry: 2}}

  SZ 17: {forces: {Soviet Union: {submarine: 1, transport: 1}}}
  SZ 20: {forces: {Germany: {submarine: 1, transport: 1}}}
  SZ 22: {forces: {Germany: {submarine: 2}}}
  SZ 25: {forces: {Germany: {battleship: 1, transport: 1}}}
  SZ 16: {forces: {United Kingdom: {battleship: 1, transport: 1}}}
  SZ 11: {forces: {United Kingdom: {transport: 1}}}
  SZ 23: {forces: {United Kingdom: {battleship: 1}}}
  SZ 26: {forces: {United Kingdom: {submarine: 1}}}
  SZ 37: {forces: {United Kingdom: {transport: 1}}}
  SZ 44: {forces: {Japan: {battleship: 1, transport: 1}}}
  SZ 48: {forces: {Japan: {transport: 1}}}
  SZ 50: {forces: {Japan: {battleship: 1, carrier: 1, fighter: 1}}}
  SZ 54: {forces: {Japan: {submarine: 1}}}
  SZ 3: {forces: {United States: {battleship: 1, transport: 1}}}
  SZ 4: {forces: {United States: {carrier: 1, fighter: 1, submarine: 1}}}
  SZ 12: {forces: {United States: {transport: 1}}}
