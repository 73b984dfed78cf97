# Europe in 1935, at about 100 km to the hex. America is drawn as an island, far nearer than it is.
format: 1
title: Europe in hexes
credits: Coasts and rivers are made with Natural Earth (public domain).
hexes:
  columns: 50
  rows: 34
  pictures:
    - key: {
        "~": sea, G: Germany, R: Rhineland, A: Austria, d: Sudetenland, B: Bohemia, k: Slovakia, P: Poland,
        F: Metropolitan France, f: French colonies, b: Belgium, H: Holland, U: Britain, u: British colonies,
        e: Ireland, D: Denmark, N: Norway, W: Sweden, n: Finland, E: Spain, p: Portugal, I: Italy, i: Libya,
        h: Hungary, Y: Yugoslavia, a: Albania, r: Romania, g: Bulgaria, C: Greece, T: Turkey, L: Baltic States,
        q: Persia, "#": impassable, w: America, S: Soviet Union}
      text: |
        ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ W N W N n n n S S S S ~ ~ ~ S S S S S S # # # # # # #
        ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ N N W W W W n n n S S S ~ S S S S S S S S S # # # # # # #
        ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ N W W W W ~ n n n S S S S S S S S S S S S S S # # # # # #
        ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ N N W W W W ~ ~ n n n n n S S S S S S S S S S S S S S # # # #
        ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ N N N N W W W ~ ~ n n n n n n n S S S S S S S S S S S S S S # # #
        w w ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ N N N N W W W ~ ~ n n n ~ ~ S n S S S S S S S S S S S S S S # # #
        w w ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ N N ~ N W W W W ~ ~ L L L S S S S S S S S S S S S S S S S S S # #
        w w ~ ~ ~ ~ ~ ~ ~ U U ~ ~ ~ ~ ~ ~ ~ ~ ~ W W W W ~ ~ ~ ~ L L S S S S S S S S S S S S S S S S S # # #
        w w ~ ~ ~ ~ ~ e ~ U U U ~ ~ ~ ~ ~ ~ D ~ ~ W W ~ ~ ~ L L L L S S S S S S S S S S S S S S S S S # # #
        w w ~ ~ ~ ~ ~ e U ~ U U ~ ~ ~ ~ ~ ~ D D D W W ~ ~ ~ L L L L S S S S S S S S S S S S S S S S S # # #
        ~ ~ ~ ~ ~ ~ e e ~ U U U ~ ~ ~ ~ ~ ~ D ~ ~ ~ ~ ~ ~ G G L L P S S S S S S S S S S S S S S S S S # # #
        ~ ~ ~ ~ ~ e e ~ ~ U U U ~ ~ ~ ~ ~ G G G G G ~ G P G G P L P S S S S S S S S S S S S S S S # # # # #
        ~ ~ ~ ~ ~ ~ ~ ~ U U U U U ~ ~ H H G G G G G G P P P P P P P S S S S S S S S S S S S S S # # # # # #
        ~ ~ ~ ~ ~ ~ ~ ~ U U U U U ~ ~ H G G G G G G G P P P P P P P P S S S S S S S S S S S S # # # # # # #
        ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ F b b R G G G G d G G P P P P P P P S S S S S S S S S S S S S # # # # # #
        ~ ~ ~ ~ ~ ~ ~ ~ ~ F ~ F F F F F R R G G d d B B G P P P P P P S S S S S S S S S S S S S # ~ # # # #
        ~ ~ ~ ~ ~ ~ ~ ~ F F F F F F F F R G G G G d B B B k k k P P P S S S S S S S S S S S S S S ~ # # # #
        ~ ~ ~ ~ ~ ~ ~ ~ ~ F F F F F F F R # G G G A A A k h h h h r r r r S S S S S S S S S S S ~ ~ # # # #
        ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ F F F F F # # # A I A A A h h h h r r r r r r r S ~ S S ~ S S S S S S ~ ~ # # #
        ~ ~ ~ ~ ~ E ~ ~ ~ F F F F F F I I I I I I Y Y Y h Y h r r r r r r r ~ ~ S ~ ~ ~ S S S S S S ~ # # #
        ~ ~ ~ ~ E E E E ~ F F F F F F F I I I I ~ ~ Y Y Y Y Y Y r r r r r ~ ~ ~ ~ ~ ~ ~ ~ ~ S S S S ~ # # q
        ~ ~ ~ ~ p p E E E E F F F ~ F ~ ~ ~ I I ~ ~ Y Y Y Y Y Y r g r g g ~ ~ ~ ~ ~ ~ ~ ~ T T S S S ~ ~ q q
        ~ ~ ~ ~ p E E E E E E E ~ ~ ~ ~ F ~ I I I ~ ~ ~ Y Y Y Y g g g g ~ ~ ~ ~ T T T T T T T T S q ~ q q q
        ~ ~ ~ ~ p E E E E E ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ I I ~ ~ ~ a Y Y Y C g T T T T T T T T T T T T T q q q q q q
        ~ ~ ~ ~ p E E E E ~ ~ ~ ~ ~ ~ ~ I ~ ~ ~ ~ ~ I I ~ ~ a C C ~ ~ ~ T T T T T T T T T T T u q q q q q q
        ~ ~ ~ ~ ~ u E ~ E ~ ~ ~ ~ ~ ~ ~ I ~ ~ ~ ~ ~ I ~ ~ ~ C C C C ~ ~ T T T T T T T f T f u u u q q q q q
        ~ ~ ~ ~ ~ ~ ~ E ~ f ~ f ~ f ~ f ~ f ~ ~ I I ~ ~ ~ ~ ~ C C C ~ ~ T T T ~ T ~ ~ f f f u u u u q q q q
        ~ ~ ~ f f f f f f f f f f f f f f f ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ C ~ ~ ~ ~ ~ ~ ~ u ~ f f f u u u u u q ~ q q
        ~ ~ ~ f f # f # f f f f f f f f f f ~ ~ ~ u ~ ~ ~ ~ ~ ~ ~ ~ C ~ ~ ~ ~ ~ ~ ~ u u u # # # u # u ~ q ~
        ~ ~ # # # # # # # # f # f f f f f f ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ u u u # # # # # # # # ~ ~
        ~ ~ # # # # # # # # # # # # f f f i i i i i ~ ~ ~ ~ i i i i u u ~ u u u u u u # # # # # # # # # # #
        ~ ~ # # # # # # # # # # # # # # # # i i i i i i i i i i i i u u u u u u u u # # # # # # # # # # # #
        ~ ~ # # # # # # # # # # # # # # # # # # # # # # i # i # # # # # # # u u u u ~ ~ # # # # # # # # # #
        ~ ~ # # # # # # # # # # # # # # # # # # # # # # # # # # # # # # # # u # u # u ~ ~ ~ # # # # # # # #
    - key: {M: mountains, h: hills, f: forest, m: marsh, d: desert}
      text: |
        . . . . . . . . . . . . . . . . . . . . . . . M M f f f f f f f f f . . . f f f f f f . . . . . . .
        . . . . . . . . . . . . . . . . . . . . . M M f f f f f f f f f f . f f f f f f f f f . . . . . . .
        . . . . . . . . . . . . . . . . . . . . . M M f f f . f f f f f f f f f f f f f f f f f . . . . . .
        . . . . . . . . . . . . . . . . . . . M M f f f f . . f f f f f f f f f f f f f f f f f f . . . . .
        . . . . . . . . . . . . . . . . . M M M . f f f . . f f f f f f f f f f f f f f f f f f f f . . . .
        . . . . . . . . . . . . . . . . . M M . . . f . . . . . . . . . f f f f f f f f f f f f f f . . . .
        . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f f f f f f f f f . f . . . . .
        . . . . . . . . . . h . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . . . . . . . . . . . . . . . . m m m m . . . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . . . . . . . . h . . . . . . . . m . m . . . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . . . . . . . h . . . . M . . . . . . . . . . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . . . . . . . h . . . . . M M M M . . . . . . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . . . f . . M . M . . . . . . M M . . . . . . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . . . . . M M M M . . . . . . . M M . . . . . . . . . . . . . . . . . . .
        . . . . . h . . . . . . h . . M M . M . . . . . . . . . . M M . . . . . . . . . . M . M . . . . . .
        . . . . . h h h . . . . h . . M . h . . . . . . . . . . M . . . . . . . . . . . . . M . M . . . . .
        . . . . . . . . h . M M . . . . . . h h . . . . M M . . . h . . . . . . . . . . . . . M . . . . . .
        . . . . . . . . . . . . . . . . . . . . h . . . M M M M . h h . . . . . . h . h . M M M M M . . . .
        . . . . . . . . . . . . . . . . . . . . . . . . . . M M h . h . . . . . h h h h M M M M . M . . . .
        . . . . . . . . . . . . . . . . . . . . . . h . . . M M . . . . . . . . . h h h M . M . M M M . . .
        . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . h h h h h . . . . . . M . . .
        . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . h . h . . . . d d d . . . . . .
        . . . . . M . . h . h h h h . h . . . . . . . . . . . . . . . . . . . . . . . d d d d d . . . . . .
        . . . . M . . . . . . . . . h . . . . . . . . . . . . . . . . . . . . . . . . d d . . . d . . . . .
        . . . . . . . . . . d . . d . d . d . . . . . . . . . . . . . . . . . . . . . d . . . . . . . . . .
        . . . . . . . . . . . . . . d d d d d d . d . . . . . . . . . . . . . . . . d . . . . . . . . . . .
        . . . . . . . . . . . . . . . . . . d d d d d d d d d d d d d d d d . . . d . . . . . . . . . . . .
        . . . . . . . . . . . . . . . . . . . . . . . . d . d . . . . . . . . . . d . . . . . . . . . . . .
        . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
  cities: {
    Berlin: 2213, Hamburg: 1912, Ruhr: 1714, Munich: 2017, Leipzig: 2115, Breslau: 2415, Königsberg: 2611,
    Stettin: 2313, Cologne: 1715, Vienna: 2318, Prague: 2316, Bratislava: 2518, Warsaw: 2714, Danzig: 2512,
    Posen: 2413, Cracow: 2716, Lvov: 3016, Paris: 1317, Calais: 1415, Cherbourg: 1016, Bordeaux: 1020, Lyon: 1419,
    Marseille: 1522, Metz: 1616, Algiers: 1227, Tunis: 1827, Beirut: 3928, Brussels: 1515, Amsterdam: 1613,
    London: 1214, Portsmouth: 1014, Manchester: 1112, Glasgow: 1008, Gibraltar: 0626, Malta: 2229, Alexandria: 3531,
    Cairo: 3631, Suez: 3731, Mosul: 4425, Dublin: 0811, Copenhagen: 2110, Oslo: 2006, Stockholm: 2507, Helsinki: 2906,
    Madrid: 0823, Barcelona: 1223, Lisbon: 0524, Rome: 2124, Milan: 1820, Venice: 2020, Naples: 2224, Taranto: 2425,
    Palermo: 2127, Tripoli: 2131, Tobruk: 3031, Budapest: 2618, Belgrade: 2721, Tirana: 2624, Bucharest: 3121,
    Sofia: 2923, Athens: 3027, Salonika: 2925, Istanbul: 3424, Ankara: 3725, Riga: 2909, Tabriz: 4524, Moscow: 3809,
    Leningrad: 3206, Minsk: 3212, Smolensk: 3411, Kiev: 3415, Odessa: 3519, Kharkov: 3815, Rostov: 4117,
    Stalingrad: 4316, Baku: 4621, Gorki: 4109, Sevastopol: 3720, Washington: 0209, New York: 0207}
  ports: [
    Hamburg, Königsberg, Stettin, Danzig, Calais, Cherbourg, Bordeaux, Marseille, Algiers, Tunis, Beirut, Amsterdam,
    London, Portsmouth, Glasgow, Gibraltar, Malta, Alexandria, Suez, Dublin, Copenhagen, Oslo, Stockholm, Helsinki,
    Barcelona, Lisbon, Venice, Naples, Taranto, Palermo, Tripoli, Tobruk, Tirana, Athens, Salonika, Istanbul, Riga,
    Leningrad, Odessa, Sevastopol, Washington, New York]
