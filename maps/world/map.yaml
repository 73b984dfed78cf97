# The whole world, joined east to west. Owners and values belong to a scenario.
# The spaces and their borders follow drawing.yaml: after a change there, run `scengen draw world --write`.
format: 1
title: The World
credits: [Made with Natural Earth]
wraps: true

territories:
  Germany: {borders: [France, Switzerland, Italy, South-east Europe, Eastern Europe], coasts: [SZ 19, SZ 20]}
  France: {borders: [Switzerland, Italy, Spain], coasts: [SZ 19, SZ 21, SZ 22, SZ 24]}
  Switzerland: {borders: [Italy]}
  Italy: {borders: [South-east Europe], coasts: [SZ 24, SZ 25]}
  South-east Europe: {borders: [Eastern Europe, Ukraine, Turkey], coasts: [SZ 25, SZ 26, SZ 27]}
  Eastern Europe: {borders: [Ukraine, Leningrad, Smolensk], coasts: [SZ 20]}
  Ukraine: {borders: [Smolensk, Caucasus], coasts: [SZ 27]}
  Norway: {borders: [Sweden, Finland, Leningrad], coasts: [SZ 16, SZ 17, SZ 19, SZ 20]}
  Sweden: {borders: [Finland], coasts: [SZ 20]}
  Finland: {borders: [Leningrad], coasts: [SZ 20]}
  British Isles: {borders: [Eire], coasts: [SZ 15, SZ 16, SZ 18, SZ 19, SZ 21]}
  Eire: {coasts: [SZ 18, SZ 21]}
  Iceland: {coasts: [SZ 15]}
  Gibraltar: {borders: [Spain], coasts: [SZ 23, SZ 24]}
  Spain: {coasts: [SZ 22, SZ 23, SZ 24]}
  Leningrad: {borders: [Smolensk, Archangel], coasts: [SZ 17, SZ 20]}
  Smolensk: {borders: [Archangel, Caucasus, Moscow]}
  Archangel: {borders: [Moscow, Urals], coasts: [SZ 17]}
  Caucasus: {borders: [Moscow, Kazakhstan, Turkey, Persia], coasts: [SZ 27]}
  Soviet Far East: {borders: [Yakutia, Manchuria], coasts: [SZ 42, SZ 43]}
  Yakutia: {borders: [Siberia, Mongolia, Manchuria]}
  Moscow: {borders: [Urals, Kazakhstan]}
  Urals: {borders: [Siberia, Kazakhstan]}
  Siberia: {borders: [Kazakhstan, Mongolia]}
  Kazakhstan: {borders: [Persia, Afghanistan, Sinkiang, Mongolia]}
  Turkey: {borders: [Syria, Persia], coasts: [SZ 26, SZ 27]}
  Syria: {borders: [Arabia, Persia, Egypt], coasts: [SZ 26, SZ 33, SZ 34]}
  Arabia: {coasts: [SZ 33, SZ 34]}
  Persia: {borders: [Afghanistan, India], coasts: [SZ 34]}
  Afghanistan: {borders: [India]}
  India: {borders: [Sinkiang, Burma], coasts: [SZ 34, SZ 37, SZ 38]}
  Mongolia: {borders: [Manchuria, Sinkiang, China]}
  Manchuria: {borders: [Kwangtung, China], coasts: [SZ 43, SZ 46]}
  Sinkiang: {borders: [China]}
  Kwangtung: {borders: [China, Indochina], coasts: [SZ 46, SZ 47, SZ 48]}
  China: {borders: [Burma, Indochina]}
  Burma: {borders: [Indochina], coasts: [SZ 38, SZ 47]}
  Indochina: {coasts: [SZ 47]}
  Japan: {coasts: [SZ 42, SZ 43, SZ 44, SZ 46]}
  Okinawa: {coasts: [SZ 49]}
  Philippines: {coasts: [SZ 48]}
  Borneo: {coasts: [SZ 40, SZ 47, SZ 48, SZ 52]}
  New Guinea: {coasts: [SZ 53]}
  East Indies: {coasts: [SZ 38, SZ 40, SZ 47]}
  Solomons: {coasts: [SZ 54]}
  Carolines: {coasts: [SZ 50]}
  Wake: {coasts: [SZ 51]}
  Hawaii: {coasts: [SZ 4]}
  Australia: {coasts: [SZ 41, SZ 52, SZ 53, SZ 55]}
  New Zealand: {coasts: [SZ 56]}
  Algeria: {borders: [Libya, West Africa], coasts: [SZ 23, SZ 24, SZ 25]}
  Libya: {borders: [Egypt, West Africa, Equatorial Africa], coasts: [SZ 25, SZ 26]}
  Egypt: {borders: [Equatorial Africa, Abyssinia, East Africa], coasts: [SZ 26, SZ 33]}
  West Africa: {borders: [Equatorial Africa], coasts: [SZ 23, SZ 28]}
  Equatorial Africa: {borders: [Congo, East Africa], coasts: [SZ 28, SZ 31]}
  Congo: {borders: [East Africa, Angola, Rhodesia], coasts: [SZ 31]}
  Abyssinia: {borders: [East Africa], coasts: [SZ 33, SZ 34, SZ 35]}
  East Africa: {borders: [Mozambique, Rhodesia], coasts: [SZ 35]}
  Angola: {borders: [Rhodesia, South Africa], coasts: [SZ 31]}
  Mozambique: {borders: [Rhodesia, South Africa], coasts: [SZ 35]}
  Rhodesia: {borders: [South Africa]}
  South Africa: {coasts: [SZ 31, SZ 32, SZ 35, SZ 36]}
  Madagascar: {coasts: [SZ 35]}
  Alaska: {borders: [Western Canada], coasts: [SZ 1]}
  Western United States: {borders: [Eastern United States, Western Canada, Mexico], coasts: [SZ 3, SZ 5]}
  Eastern United States: {borders: [Western Canada, Eastern Canada, Mexico], coasts: [SZ 12, SZ 13]}
  Western Canada: {borders: [Eastern Canada], coasts: [SZ 1, SZ 3]}
  Eastern Canada: {coasts: [SZ 11, SZ 12]}
  Mexico: {borders: [Panama], coasts: [SZ 5, SZ 6, SZ 13]}
  Panama: {borders: [Colombia], coasts: [SZ 6, SZ 13]}
  West Indies: {coasts: [SZ 13]}
  Brazil: {borders: [Colombia, Peru, Argentina], coasts: [SZ 14, SZ 29, SZ 30]}
  Colombia: {borders: [Peru], coasts: [SZ 6, SZ 8, SZ 13, SZ 14]}
  Peru: {borders: [Argentina], coasts: [SZ 8]}
  Argentina: {coasts: [SZ 8, SZ 10, SZ 30]}

sea_zones:
  SZ 1: {borders: [SZ 2, SZ 3, SZ 42]}
  SZ 2: {borders: [SZ 3, SZ 4, SZ 42, SZ 45]}
  SZ 3: {borders: [SZ 4, SZ 5]}
  SZ 4: {borders: [SZ 5, SZ 7, SZ 45, SZ 51]}
  SZ 5: {borders: [SZ 6, SZ 7, SZ 8]}
  SZ 6: {borders: [SZ 8]}
  SZ 7: {borders: [SZ 8, SZ 9, SZ 54, SZ 56]}
  SZ 8: {borders: [SZ 9, SZ 10]}
  SZ 9: {borders: [SZ 10, SZ 56]}
  SZ 10: {borders: [SZ 30]}
  SZ 11: {borders: [SZ 12, SZ 15, SZ 18, SZ 22]}
  SZ 12: {borders: [SZ 13, SZ 14, SZ 22, SZ 23]}
  SZ 13: {borders: [SZ 14]}
  SZ 14: {borders: [SZ 23, SZ 28, SZ 29]}
  SZ 15: {borders: [SZ 16, SZ 18]}
  SZ 16: {borders: [SZ 17, SZ 19]}
  SZ 17: {}
  SZ 18: {borders: [SZ 21, SZ 22]}
  SZ 19: {borders: [SZ 20, SZ 21]}
  SZ 20: {}
  SZ 21: {borders: [SZ 22]}
  SZ 22: {borders: [SZ 23]}
  SZ 23: {borders: [SZ 24, SZ 28]}
  SZ 24: {borders: [SZ 25]}
  SZ 25: {borders: [SZ 26]}
  SZ 26: {}
  SZ 27: {}
  SZ 28: {borders: [SZ 29, SZ 31]}
  SZ 29: {borders: [SZ 30, SZ 31, SZ 32]}
  SZ 30: {borders: [SZ 32]}
  SZ 31: {borders: [SZ 32]}
  SZ 32: {borders: [SZ 36]}
  SZ 33: {borders: [SZ 34]}
  SZ 34: {borders: [SZ 35, SZ 37]}
  SZ 35: {borders: [SZ 36, SZ 37, SZ 39]}
  SZ 36: {borders: [SZ 39]}
  SZ 37: {borders: [SZ 38, SZ 39]}
  SZ 38: {borders: [SZ 39, SZ 40, SZ 47]}
  SZ 39: {borders: [SZ 40, SZ 41]}
  SZ 40: {borders: [SZ 41, SZ 47, SZ 52]}
  SZ 41: {borders: [SZ 52, SZ 55]}
  SZ 42: {borders: [SZ 43, SZ 44, SZ 45]}
  SZ 43: {borders: [SZ 46]}
  SZ 44: {borders: [SZ 45, SZ 46, SZ 49, SZ 50]}
  SZ 45: {borders: [SZ 50, SZ 51]}
  SZ 46: {borders: [SZ 48, SZ 49]}
  SZ 47: {borders: [SZ 48]}
  SZ 48: {borders: [SZ 49, SZ 50, SZ 52, SZ 53]}
  SZ 49: {borders: [SZ 50]}
  SZ 50: {borders: [SZ 51, SZ 53, SZ 54]}
  SZ 51: {borders: [SZ 54]}
  SZ 52: {borders: [SZ 53]}
  SZ 53: {borders: [SZ 54, SZ 55]}
  SZ 54: {borders: [SZ 55, SZ 56]}
  SZ 55: {borders: [SZ 56]}
  SZ 56: {}

canals:
  Suez Canal: {joins: [SZ 26, SZ 33], controlled_by: [Egypt]}
  Panama Canal: {joins: [SZ 6, SZ 13], controlled_by: [Panama]}
  Turkish Straits: {kind: strait, joins: [SZ 26, SZ 27], controlled_by: [Turkey]}

regions:
  Europe:
    [Germany, France, Switzerland, Italy, South-east Europe, Eastern Europe, Ukraine, Norway, Sweden, Finland,
     British Isles, Eire, Iceland, Gibraltar, Spain, Leningrad, Smolensk, Archangel, Moscow, Caucasus]
  Asia:
    [Urals, Siberia, Yakutia, Soviet Far East, Kazakhstan, Turkey, Syria, Arabia, Persia, Afghanistan, India,
     Mongolia, Manchuria, Sinkiang, Kwangtung, China, Burma, Indochina]
  Africa:
    [Algeria, Libya, Egypt, West Africa, Equatorial Africa, Congo, Abyssinia, East Africa, Angola, Mozambique,
     Rhodesia, South Africa, Madagascar]
  North Africa: [Algeria, Libya, Egypt]
  North America:
    [Alaska, Western Canada, Eastern Canada, Western United States, Eastern United States, Mexico, Panama, West Indies]
  South America: [Brazil, Colombia, Peru, Argentina]
  Canada: [Western Canada, Eastern Canada]
  Pacific Islands: [Okinawa, Philippines, Borneo, New Guinea, East Indies, Solomons, Carolines, Wake, Hawaii]

  Pacific:
    [SZ 1, SZ 2, SZ 3, SZ 4, SZ 5, SZ 6, SZ 7, SZ 8, SZ 9, SZ 10, SZ 42, SZ 43, SZ 44, SZ 45, SZ 46, SZ 47, SZ 48,
     SZ 49, SZ 50, SZ 51, SZ 52, SZ 53, SZ 54, SZ 55, SZ 56]
  Atlantic: [SZ 11, SZ 12, SZ 13, SZ 14, SZ 15, SZ 18, SZ 22, SZ 23, SZ 28, SZ 29, SZ 30, SZ 31, SZ 32]
  Indian Ocean: [SZ 33, SZ 34, SZ 35, SZ 36, SZ 37, SZ 38, SZ 39, SZ 40, SZ 41]
  Mediterranean: [SZ 24, SZ 25, SZ 26]
  North Sea: [SZ 19]
  Baltic: [SZ 20]
  English Channel: [SZ 21]
