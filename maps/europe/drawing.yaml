# The board of map.yaml. After a change, run `scengen draw europe`.
format: 1
size: [7000, 4850]

geography:
  view:
    conic: {centre: [18, 50], at: [3640, 2230], scale: 110, cone: 0.55}
    lenses:
      - {at: [15, 49], zoom: 1.27, radius: 3800}
      - {at: [-1.5, 52.5], zoom: 1.3, radius: 900}
      - {at: [33, 55], zoom: 1.17, radius: 1200}
      - {at: [22, 39.5], zoom: 1.2, radius: 550}
    # The margins are squeezed, to leave the room to the fronts.
    stretch_x: [[-900, 700], [400, 1130], [1150, 1430], [2100, 2270], [5700, 5850], [6300, 6380], [7500, 7000]]
    stretch_y: [[-900, 0], [150, 620], [1150, 1420], [3300, 3500], [4200, 4260], [4950, 4850]]

  insets:
    America:
      frame: [0, 950, 1080, 4050]
      conic: {centre: [-71, 42.5], at: [460, 2560], scale: 74, cone: 0.6, turn: -30}

  omit: [CA-NU, RU-X01~, BHS, CUB, NO-21, FRO, PT-30, ES-TF, ES-GC]

  land:
    # Germany, in the pieces that it gathered from 1935 on
    - {name: Berlin, of: [DE-BB, DE-BE, DE-ST, PL-LB]}
    - {name: Hamburg, of: [DE-SH, DE-HH, DE-HB, DE-NI], reach: 8}
    - {name: Rhineland, of: [DE-RP, DE-SL]}
    - name: Rhineland
      of: [DE-NW, DE-HE, DE-BW]
      within: [[5, 51.5], [6.9, 51.4], [7.9, 50.9], [8.7, 50.2], [9.1, 49.4], [8.8, 48.4], [8.7, 47.3], [5, 47.3]]
    - {name: Ruhr, of: [DE-NW, DE-HE]}
    - {name: Bavaria, of: [DE-BY, DE-BW]}
    - {name: Saxony, of: [DE-SN, DE-TH]}
    - {name: Pomerania, of: [DE-MV, PL-ZP]}
    - {name: Silesia, of: [PL-DS, PL-OP]}
    - {name: Silesia, of: [PL-SL], within: [[17.5, 49.6], [18.8, 49.8], [19.1, 50.4], [18.7, 51.3], [17.5, 51.3]]}
    - {name: East Prussia, of: [RU-KGD, PL-WN]}
    - {name: Austria, of: [AUT]}
    - {name: Sudetenland, of: [CZ-KA, CZ-US, CZ-LI, CZ-PL, CZ-JC]}
    - {name: Sudetenland, of: [CZ-ST], within: [[13, 49], [14.3, 49.3], [14.1, 50], [14.6, 50.7], [13, 51]]}
    - {name: Bohemia, of: [CZE]}
    - {name: Slovakia, of: [SVK]}

    # Poland
    - {name: Danzig, of: [PL-PM, PL-KP]}
    - {name: Posen, of: [PL-WP, PL-LD]}
    - {name: Warsaw, of: [PL-MZ, PL-LU]}
    - {name: Cracow, of: [PL-SK, PL-MA, PL-PK, PL-SL]}
    - {name: Bialystok, of: [PL-PD, BY-HR, BY-BR]}
    - {name: Rovno, of: [UA-07, UA-56]}
    - {name: Lvov, of: [UA-46, UA-26, UA-61]}

    # France and the Low Countries
    - {name: Paris, of: [FRA/Île-de-France, FR-28, FR-45, FR-41, FR-37, FR-60, FR-10, FR-51, FR-89]}
    - {name: Picardy, of: [FR-59, FR-62, FR-80, FR-02, FR-08]}
    - {name: Normandy, of: [FRA/Normandie, FR-72]}
    - {name: Brittany, of: [FRA/Bretagne, FR-44, FR-53, FR-49]}
    - {name: Bordeaux, of: [FR-64, FR-40, FR-33, FR-47, FR-17, FR-16, FR-79, FR-86, FR-85]}
    - {name: Lorraine, of: [FR-55, FR-54, FR-57, FR-67, FR-68, FR-88, FR-52]}
    - {name: Burgundy, of: [FRA/Bourgogne-Franche-Comté, FR-18]}
    - {name: Vichy, of: [FRA/Auvergne-Rhône-Alpes, FRA/Provence-Alpes-Côte-d'Azur, FR-23, FR-36, MCO]}
    - {name: Toulouse, of: [FRA/Occitanie, FRA/Nouvelle-Aquitaine]}
    - {name: Corsica, of: [FRA/Corse], enlarge: 1.05, thicken: 7, move_to: [8.9, 42.42]}
    - {name: Belgium, of: [BEL, LUX]}
    - {name: Holland, of: [NLD], reach: 8}
    - {name: Switzerland, of: [CHE, LIE]}

    # The British Isles
    - {name: London, of: [GBR/Greater London, GBR/South East, GBR/East]}
    - {name: Wessex, of: [GBR/South West]}
    - {name: Wales, of: [GBR/West Wales and the Valleys, GBR/East Wales]}
    - {name: Midlands, of: [GBR/West Midlands, GBR/East Midlands]}
    - {name: Northern England, of: [GBR/North West, GBR/North East, GBR/Yorkshire and the Humber]}
    - {name: Ulster, of: [GBR/Northern Ireland]}
    - {name: Scotland, of: [GBR], reach: 25}
    - {name: Eire, of: [IRL]}
    - {name: Iceland, of: [ISL]}

    # Scandinavia and Finland
    - {name: Denmark, of: [DNK]}
    - {name: Oslo, of: [NO-01, NO-02, NO-03, NO-04, NO-05, NO-06, NO-07, NO-08]}
    - {name: Bergen, of: [NO-09, NO-10, NO-11, NO-12, NO-14]}
    - {name: Trondheim, of: [NO-15, NO-16, NO-17]}
    - {name: Narvik, of: [NO-18, NO-19, NO-20]}
    - {name: Norrland, of: [SE-BD, SE-AC, SE-Y]}
    - {name: Norrland, of: [SE-Z], within: [[11, 63.6], [17, 62.4], [17, 66], [11, 66]]}
    - {of: [SWE], split: {Stockholm: [15.5, 60.3], Gotaland: [14.3, 57.3]}, reach: 20}
    - {name: Northern Finland, of: [RU-MUR], within: [[28, 68.2], [30.2, 68.5], [31.8, 69.4], [32.4, 70.2], [28, 70.2]]}
    - {name: Northern Finland, of: [FI-10]}
    - {name: Central Finland, of: [FI-14, FI-05, FI-07, FI-12, FI-03, FI-08, FI-15, FI-13], reach: 10}
    - {name: Southern Finland, of: [FIN], reach: 10}

    # Iberia and its possessions
    - {name: Gibraltar, of: [ES-CA, ES-MA, ES-SE, GIB], disc: {at: [-5.45, 36.1], radius: 125}}
    - name: Spanish Morocco
      of: [MAR, ES-CE, ES-ML]
      within: [[-7, 34.6], [-5, 34.2], [-3.2, 34.2], [-1.4, 34.6], [-1.4, 36.3], [-7, 36.3]]
    - {name: Balearics, of: [ES-PM], enlarge: 1.3, thicken: 10, reach: 60}
    - {name: Andalusia, of: [ESP/Andalucía, ESP/Murcia, ES-BA, ES-A]}
    - {name: Catalonia, of: [ESP/Cataluña, ESP/Aragón, ESP/Valenciana, AND]}
    - {name: Galicia, of: [ESP/Galicia, ESP/Asturias, ES-LE, ES-ZA]}
    - {name: Navarre, of: [ESP/País Vasco, ES-NA, ES-S, ES-LO, ES-BU, ES-P, ES-SO]}
    - {name: Madrid, of: [ESP]}
    - {name: Azores, of: [PT-20], reach: 10, enlarge: 4.5, thicken: 30, move_to: {x: 1050, y: 3330}}
    - {name: Portugal, of: [PRT]}

    # Italy
    - {name: Sicily, of: [ITA/Sicily], reach: 5}
    - {name: Sardinia, of: [ITA/Sardegna], reach: 5}
    - {name: Malta, of: [MLT], enlarge: 3, thicken: 24, move_to: [14.2, 35.2]}
    - {name: Rome, of: [ITA/Lazio, ITA/Toscana, ITA/Umbria, ITA/Marche, ITA/Abruzzo, VAT, SMR], reach: 5}
    - {name: Naples, of: [ITA/Campania, ITA/Molise, ITA/Calabria, ITA/Basilicata, ITA/Apulia], reach: 5}
    - {name: North Italy, of: [ITA]}

    # The Balkans
    - {name: Hungary, of: [HUN, UA-21]}
    - {name: Croatia, of: [HRV, BIH, SVN], reach: 6}
    - {name: Serbia, of: [SRB, MNE, KOS, MKD]}
    - {name: Albania, of: [ALB]}
    - name: Transylvania
      of: [RO-SM, RO-AR, RO-BH, RO-TM, RO-CS, RO-MM, RO-CJ, RO-BN, RO-SJ, RO-HD, RO-CV, RO-BV, RO-SB, RO-MS, RO-HR, RO-AB]
    - {name: Bessarabia, of: [MDA, UA-77, RO-SV, RO-BT, RO-IS, RO-VS, RO-GL, RO-NT, RO-BC]}
    - {name: Bessarabia, of: [UA-51], within: [[28, 45], [28, 46.6], [30, 46.5], [30.6, 46], [30.6, 45]]}
    - {name: Ploesti, of: [ROU]}
    - {of: [BGR], split: {Sofia: [23.7, 42.6], Varna: [26.8, 42.9]}}
    - {name: Crete, of: [GR-M], enlarge: 1.2, thicken: 14, reach: 3}
    - {name: Salonika, of: [GR-A, GR-B, GR-C, GR-D, GR-69], reach: 5}
    - {name: Athens, of: [GRC], reach: 6}

    # The Soviet Union
    - {name: Estonia, of: [EST]}
    - {name: Latvia, of: [LVA]}
    - {name: Lithuania, of: [LTU]}
    - name: Vyborg
      of: [RU-LEN, RU-KR]
      within: [[27, 60.3], [29.8, 60.25], [31, 60.6], [32.4, 61.2], [33.2, 62.2], [31.4, 63], [27, 62]]
    - {name: Karelia, of: [RU-MUR], within: [[28, 66], [28, 67.5], [32.4, 67.1], [33.6, 66.6], [33.6, 66]]}
    - {name: Murmansk, of: [RU-MUR]}
    - {name: Karelia, of: [RU-KR]}
    - {name: Leningrad, of: [RU-LEN, RU-SPE]}
    - {name: Pskov, of: [RU-PSK]}
    - {name: Novgorod, of: [RU-NGR]}
    - {name: Minsk, of: [BY-MI, BY-HM, BY-VI]}
    - {name: Gomel, of: [BY-HO, BY-MA]}
    - {name: Smolensk, of: [RU-SMO, RU-KLU]}
    - {name: Kalinin, of: [RU-TVE]}
    - {name: Moscow, of: [RU-MOW, RU-MOS, RU-VLA]}
    - {name: Tula, of: [RU-TUL, RU-RYA, RU-TAM]}
    - {name: Bryansk, of: [RU-BRY, RU-ORL]}
    - {name: Kursk, of: [RU-KRS, RU-BEL, UA-59]}
    - {name: Voronezh, of: [RU-VOR, RU-LIP]}
    - {name: Kiev, of: [UA-30, UA-32, UA-74, UA-71]}
    - {name: Vinnitsa, of: [UA-05, UA-68, UA-18]}
    - {name: Odessa, of: [UA-51, UA-48, UA-35]}
    - {name: Kharkov, of: [UA-63, UA-53]}
    - {name: Dnieper, of: [UA-12, UA-23, UA-65]}
    - {name: Donbas, of: [UA-14, UA-09]}
    - {name: Crimea, of: [UA-43, UA-40]}
    - {name: Rostov, of: [RU-ROS]}
    - {name: Kuban, of: [RU-KDA, RU-AD, RU-KC]}
    - {name: Grozny, of: [RU-STA, RU-KB, RU-SE, RU-IN, RU-CE, RU-DA]}
    - {name: Georgia, of: [GEO, ARM, AZ-NX, AZ-BAB, AZ-CUL, AZ-KAN, AZ-ORD, AZ-SAD, AZ-SAH, AZ-SAR]}
    - {name: Baku, of: [AZE]}
    - {name: Stalingrad, of: [RU-VGG]}
    - {name: Astrakhan, of: [RU-AST, RU-KL]}
    - {name: Saratov, of: [RU-SAR, RU-PNZ]}
    - {name: Gorki, of: [RU-NIZ, RU-MO]}
    - {name: Yaroslavl, of: [RU-YAR, RU-KOS, RU-IVA]}
    - {name: Vologda, of: [RU-VLG]}
    - {name: Archangel, of: [RU-ARK], within: [[34, 60], [52, 60], [52, 67.2], [40, 67.2], [34, 65]]}
    - {name: Komi, of: [RU-KO, RU-NEN], reach: 5}
    - {name: Kirov, of: [RU-KIR, RU-UD]}
    - {name: Kazan, of: [RU-TA, RU-CU, RU-ME, RU-ULY]}
    - {name: Kuibyshev, of: [RU-SAM, RU-ORE]}
    - {name: Urals, of: [RU-PER, RU-SVE, RU-BA, RU-CHE, RU-KGN]}
    - {name: Kazakhstan, of: [KAZ, KAB]}
    - {name: Turkestan, of: [TKM, UZB]}

    # Turkey and the Middle East
    - {of: [TUR], split: {Istanbul: [29, 41.2], Smyrna: [29.3, 37.8], Ankara: [34.5, 39.3], Erzurum: [40.5, 39]}, reach: 20}
    - {name: Cyprus, of: [CYP, CYN, ESB, WSB], enlarge: 1.25, thicken: 12, move_to: [32.9, 34.9]}
    - {name: Syria, of: [SYR, LBN]}
    - {name: Palestine, of: [ISR, PSX, JOR]}
    - {of: [IRQ, KWT], split: {Mosul: [43, 35], Basra: [46, 31]}}
    - {of: [IRN], split: {Tabriz: [47.5, 37.4], Tehran: [52.5, 35]}}
    - {name: Arabia, of: [SAU]}

    # North Africa
    - scenery: true
      of: [LBY, DZA, EGY, MAR]
      within: [[-20, 29.2], [-9.5, 29.5], [-6, 30.6], [-3.7, 32], [-1.3, 32.2], [0, 31.9], [5, 31.6], [9.4, 30.4], [14, 29.3],
               [19, 28.4], [25, 28.6], [28.5, 28], [29.5, 24], [30, 10], [-20, 10]]
    - {of: [MAR], cut: true, split: {South Morocco: [-7.6, 31.2], North Morocco: [-4.8, 33.6]}}
    - {of: [DZA], cut: true, split: {Oran: [0.5, 34.5], Maghreb: [6, 34.8]}}
    - {of: [TUN], split: {Tunis: [9.8, 35.8], Gabes: [9.8, 33.2]}}
    - {of: [LBY], cut: true, split: {Tripoli: [12.5, 31.3], Sirte: [17, 30.2], Benghazi: [20.9, 31], Tobruk: [23.8, 30.9]}}
    - of: [EGY]
      cut: true
      split: {El Alamein: [27.3, 30.1], Cairo: [30.4, 29.8], Suez Delta: [33, 30.2], Upper Egypt: [31.6, 26.4]}

    # North America
    - {name: Washington, inset: America, of: [US-DC, US-MD, US-DE, US-VA, US-WV, US-PA, US-NJ, US-OH]}
    - {name: New England, inset: America, of: [US-NY, US-CT, US-RI, US-MA, US-VT, US-NH, US-ME]}
    - {name: Carolinas, inset: America, of: [US-NC, US-SC, US-GA, US-FL, US-AL, US-TN, US-KY, US-IN], reach: 5}
    - {name: Halifax, inset: America, of: [CA-NS, CA-NB, CA-PE]}
    - {name: Newfoundland, inset: America, of: [CA-NL], reach: 5}
    - {name: Quebec, inset: America, of: [CA-QC, CA-ON], reach: 5}

  channels:
    - {path: [[-6.2, 35.93], [-5, 35.98]], width: 22}
    - {path: [[26, 39.95], [26.4, 40.2], [26.9, 40.5], [28, 40.7], [28.98, 40.95], [29.15, 41.35]]}
    - {path: [[12.5, 56.2], [12.75, 55.8], [12.8, 55.4]], width: 18}
    - {path: [[15.75, 38.35], [15.6, 38.2], [15.55, 37.9]], width: 18}
    - {path: [[36.5, 45], [36.68, 45.5]]}

  sea:
    walls:
      - [[42, 66.3], [44.5, 66.3], [40.5, 66.6]]
      - [[8.3, 58.5], [8.8, 56.9]] # Skagerrak
      - [[9.4, 55.2], [10.4, 55.3], [11.9, 55.4], [13.4, 55.7]] # Danish Straits
      - [[18.3, 60], [22.8, 60.5]] # Gulf of Bothnia
      - [[-6.5, 55], [-4.6, 55.2]] # North Channel
      - [[-6.8, 52.4], [-5.25, 50.18], [-4.2, 48.5]] # Celtic Sea
      - [[0.9, 51.15], [1.9, 50.4]] # Dover
      - [{x: 620, y: 1540}, {x: 700, y: 1620}, {x: 770, y: 1760}] # Belle Isle
      - [[9, 42.3], [9.1, 40.5]] # Bonifacio
      - [[9.2, 42.5], [11.2, 43]] # Elba
      - [[22.4, 37.2], [22.8, 36.1], [24, 35.35], [26.1, 35.15], [27.9, 37.15]] # Aegean
      - [[-5.75, 36.4], [-5.65, 35.5]] # Gibraltar
      - [[18.1, 40.2], [19.8, 40.4]] # Otranto
      - [[10.6, 36.7], [12.9, 37.8], [15.2, 38], [16.1, 38.3]] # Sicily
      - [[26.5, 40.6], [26.8, 39.9]] # Dardanelles
    lines:
      # The Atlantic
      - {through: {x: 1270, y: 2000}, runs: north-south}
      - {through: {x: 830, y: 3000}, runs: north-south}
      - {through: {x: 600, y: 700}, runs: east-west}
      - {through: {x: 1000, y: 1400}, runs: east-west}
      - {through: {x: 1050, y: 2150}, runs: east-west}
      - {through: {x: 1050, y: 2900}, runs: east-west}
      - {through: {x: 1050, y: 3700}, runs: east-west}
      - {through: {x: 650, y: 2450}, runs: east-west}
      - {through: {x: 650, y: 3150}, runs: east-west}
      - {through: {x: 2000, y: 820}, runs: east-west}
      - {through: {x: 1600, y: 1330}, runs: east-west}
      - {through: {x: 1450, y: 1880}, runs: east-west}
      - {through: {x: 1500, y: 2490}, runs: east-west}
      - {through: {x: 1400, y: 3060}, runs: east-west}
      - {through: {x: 1400, y: 3560}, runs: east-west}
      - {through: {x: 1800, y: 2750}, runs: north-south}
      # The Arctic and the North Sea
      - {through: {x: 2350, y: 400}, runs: north-south}
      - {through: {x: 3300, y: 300}, runs: north-south}
      - {through: {x: 4380, y: 100}, runs: north-south}
      - {through: {x: 1900, y: 1000}, runs: north-south}
      - {through: {x: 2650, y: 1290}, runs: east-west}
      - {through: {x: 2520, y: 1000}, runs: north-south}
      - {through: {x: 2800, y: 1600}, runs: north-south}
      - {through: {x: 2600, y: 1800}, runs: east-west}
      - {through: {x: 3930, y: 1560}, runs: east-west}
      # The Mediterranean and the Black Sea
      - {through: {x: 2030, y: 3840}, runs: north-south}
      - {through: {x: 2700, y: 3370}, runs: east-west}
      - {through: {x: 2700, y: 3722}, runs: east-west}
      - {through: {x: 2980, y: 3820}, runs: north-south}
      - {through: {x: 3650, y: 4200}, runs: north-south}
      - {through: {x: 3850, y: 4060}, runs: east-west}
      - {through: {x: 4200, y: 4200}, runs: north-south}
      - {through: {x: 4850, y: 4200}, runs: north-south}
      - {through: {x: 5150, y: 4185}, runs: east-west}
      - {through: {x: 5260, y: 3150}, runs: north-south}
    zones:
      SZ 1: {x: 2200, y: 300}
      SZ 2: {x: 2800, y: 400}
      SZ 3: {x: 3700, y: 200}
      SZ 4: {x: 4900, y: 200}
      SZ 5: {x: 4900, y: 680}
      SZ 6: {x: 1600, y: 1050}
      SZ 7: {x: 2200, y: 1000}
      SZ 8: {x: 2750, y: 1050}
      SZ 9: {x: 2600, y: 1550}
      SZ 10: {x: 2950, y: 1650}
      SZ 11: {x: 3250, y: 1380}
      SZ 12: {x: 3850, y: 1700}
      SZ 13: {x: 3950, y: 1350}
      SZ 14: {x: 3950, y: 900}
      SZ 15: {x: 1500, y: 1600}
      SZ 16: {x: 2060, y: 1720}
      SZ 17: {x: 1550, y: 2200}
      SZ 18: {x: 2280, y: 2330}
      SZ 19: {x: 2680, y: 2000}
      SZ 20: {x: 1500, y: 2750}
      SZ 21: {x: 2000, y: 2800}
      SZ 22: {x: 1380, y: 3300}
      SZ 23: {x: 1400, y: 3800}
      SZ 24: {x: 1900, y: 3860}
      SZ 25: {x: 2500, y: 3800}
      SZ 26: {x: 2700, y: 3500}
      SZ 27: {x: 2850, y: 3290}
      SZ 28: {x: 3600, y: 3300}
      SZ 29: {x: 3250, y: 3680}
      SZ 30: {x: 3300, y: 4200}
      SZ 31: {x: 3850, y: 3900}
      SZ 32: {x: 3900, y: 4250}
      SZ 33: {x: 4600, y: 3850}
      SZ 34: {x: 4550, y: 4270}
      SZ 35: {x: 5100, y: 4000}
      SZ 36: {x: 5150, y: 4270}
      SZ 37: {x: 5050, y: 3150}
      SZ 38: {x: 5500, y: 3130}
      SZ 39: [35.2, 26.6]
      SZ 40: {x: 600, y: 400}
      SZ 41: {x: 700, y: 1050}
      SZ 42: {x: 1100, y: 1900}
      SZ 43: {x: 760, y: 2330}
      SZ 44: {x: 650, y: 2750}
      SZ 45: {x: 650, y: 3500}
      SZ 46: {x: 1050, y: 2550}
      SZ 47: {x: 1050, y: 3050}
      SZ 48: {x: 1000, y: 4000}
    closed: [[51, 41], [51, 27.5], {x: 6376, y: 217}]

  canals:
    Suez Canal: [[32.3, 31.35], [32.3, 30.5], [32.55, 29.85]]
    Kiel Canal: [[8.85, 53.9], [9.6, 54.25], [10.3, 54.45]]

  title: {x: 520, y: 4540}
  captions:
    - {text: North Atlantic, at: {x: 1050, y: 2780}, size: 56}
    - {text: Norwegian Sea, at: {x: 2820, y: 650}, size: 56}
    - {text: Barents Sea, at: {x: 4750, y: 110}}
    - {text: North Sea, at: {x: 2590, y: 1370}, size: 44}
    - {text: Mediterranean Sea, at: {x: 4550, y: 4330}, size: 44}
    - {text: Black Sea, at: {x: 5500, y: 3230}, size: 40}
    - {text: Caspian Sea, at: [50.6, 42], size: 40, angle: 65}
    - {text: Greenland, at: {x: 1350, y: 120}}
    - {text: Siberia, at: {x: 6600, y: 500}, size: 60}
    - {text: Sahara, at: {x: 2200, y: 4600}, size: 72}
  relief: 0.8
