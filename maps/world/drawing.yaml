# The board of map.yaml. After a change, run `scengen draw world`.
format: 1
size: [7200, 3600]

labels:
  Switzerland: {at: [2895, 1158], size: 24}
geography:
  view:
    # The seam runs through the Bering Strait. Europe and East Asia get the room that the empty oceans give up.
    cylinder:
      longitudes: [[-169, 0], [-125, 600], [-60, 1680], [-15, 2250], [45, 4050], [100, 5150], [150, 6450], [191, 7200]]
      latitudes: [[82, -10], [72, 280], [60, 680], [30, 1720], [0, 2400], [-35, 3090], [-62, 3600]]
    lenses:
      - {at: [12, 49], zoom: 1.42, radius: 1150}
      - {at: [-3.5, 53.5], zoom: 1.4, radius: 420}
      - {at: [138.5, 36], zoom: 1.6, radius: 480}

  omit: [NO-21, FRO, RU-X01~, PT-20, PT-30, ES-TF, ES-GC, FLK, SGS, ATF, BHS]

  land:
    # Europe
    - {name: Germany, of: [DEU, DNK, AUT, CZE, PL-ZP, PL-LB, PL-DS, PL-OP, PL-PM, PL-WP, PL-KP], reach: 8}
    - {name: France, of: [FRA, BEL, NLD, LUX, MCO], within: [[-8, 42], [7.9, 42], [7.9, 45], [10, 48], [10, 56], [-8, 52]], reach: 5}
    - {name: Switzerland, of: [CHE, LIE]}
    - {name: Italy, of: [ITA, SVN, SMR, VAT, FRA/Corse], reach: 12}
    - {name: South-east Europe, of: [HRV, BIH, SRB, KOS, MNE, ALB, MKD, GRC, BGR, ROU, HUN], reach: 4}
    - {name: Eastern Europe, of: [POL, SVK, LTU, LVA, EST, RU-KGD, BLR], reach: 8}
    - {name: Ukraine, of: [UKR, MDA, UA-43, UA-40]}
    - {name: Norway, of: [NOR], reach: 8}
    - {name: Sweden, of: [SWE], reach: 8}
    - {name: Finland, of: [FIN], reach: 5}
    - {name: British Isles, of: [GBR], reach: 8}
    - {name: Eire, of: [IRL]}
    - {name: Iceland, of: [ISL], enlarge: 1.35, thicken: 4, move_to: [-17.5, 63.6]}
    - {name: Gibraltar, of: [ESP, GIB], disc: {at: [-5.4, 36.3], radius: 105}, reach: 0}
    - {name: Spain, of: [ESP, PRT, AND], reach: 0}

    # The Soviet Union
    - {name: Leningrad, of: [RU-LEN, RU-SPE, RU-PSK, RU-NGR, RU-KR, RU-MUR]}
    - {name: Smolensk, of: [RU-SMO, RU-TVE, RU-KLU, RU-BRY, RU-ORL, RU-KRS, RU-BEL, RU-VOR, RU-LIP, RU-TUL]}
    - {name: Archangel, of: [RU-ARK, RU-NEN, RU-KO, RU-VLG, RU-KIR], within: [[30, 55], [70, 55], [70, 69.7], [30, 69.7]], reach: 5}
    - {name: Caucasus, of: [GEO, ARM, AZE, RU-ROS, RU-VGG, RU-AST, RU-KL, RU-KDA, RU-AD, RU-KC, RU-STA, RU-KB, RU-SE, RU-IN, RU-CE, RU-DA]}
    - {name: Soviet Far East, of: [RU-CHU, RU-KAM, RU-MAG, RU-KHA, RU-PRI, RU-YEV, RU-SAK, RU-AMU], reach: 5}
    - {scenery: true, of: [RU-ARK]}
    - {scenery: true, of: [TJ-GB, AF-BDS, PK-GB]} # the Pamirs
    - {name: Kazakhstan, of: [KAZ, KAB, RUS/Gorno-Altay, UZB, TKM, KGZ, TJK]}
    - {name: Yakutia, of: [RU-IRK]}
    - {of: [RUS], split: {Moscow: [46, 55], Urals: [68, 60], Siberia: [92, 59], Yakutia: [120, 60]}, reach: 5}

    # Asia
    - {name: Turkey, of: [TUR], reach: 20}
    - {name: Syria, of: [SYR, IRQ, JOR, ISR, PSX, LBN, KWT]}
    - {name: Arabia, of: [SAU, YEM, OMN, ARE, QAT], reach: 5}
    - {name: Persia, of: [IRN], reach: 5}
    - {name: Afghanistan, of: [AFG]}
    - {name: India, of: [IND, PAK, BGD, LKA, KAS], reach: 15}
    - {scenery: true, of: [CHN/Xizang, NPL, BTN]}
    - {name: Mongolia, of: [MNG]}
    - {name: Manchuria, of: [CHN/Heilongjiang, CHN/Jilin, CHN/Liaoning, PRK, KOR], reach: 5}
    - {name: Manchuria, of: [CN-NM], within: [[114.5, 42], [116.5, 41], [128, 41], [128, 55], [114.5, 55]]}
    - {name: Sinkiang, of: [CHN/Xinjiang, CHN/Qinghai]}
    - name: Kwangtung
      of: [CHN/Guangdong, CHN/Fujian, CHN/Zhejiang, CHN/Jiangsu, CHN/Shanghai, CHN/Shandong, CHN/Anhui, CHN/Jiangxi,
           CHN/Hebei, CHN/Beijing, CHN/Tianjin, CHN/Hainan, CHN/Guangxi, HKG, MAC]
      reach: 10
    - {name: China, of: [CHN], reach: 0}
    - {name: Burma, of: [MMR, THA], reach: 3}
    - {name: Indochina, of: [VNM, LAO, KHM], reach: 3}
    - {name: Japan, of: [JPN], within: [[129, 30.5], [147, 30.5], [147, 46], [137, 46]], reach: 10, thicken: 7}

    # The Pacific
    - {name: Okinawa, of: [JP-47], enlarge: 7, thicken: 32, reach: 0, move_to: {x: 5960, y: 1900}}
    - {name: Philippines, of: [PHL], reach: 150, thicken: 5}
    - {name: Borneo, of: [IDN, MYS, BRN], within: [[108.5, 2.5], [109.5, -4], [119, -6.2], [124, -6], [125.6, 2.5], [119.6, 4], [119.6, 7.5], [115, 7.5]], reach: 0, thicken: 3}
    - {name: New Guinea, of: [IDN, PNG], within: [[130.5, 1], [131.5, -5], [138, -10], [152, -11.5], [147.9, -5.5], [146, 1]], reach: 0}
    - {name: Burma, of: [MYS, SGP], within: [[99, 0.5], [105, 0.5], [105, 8], [99, 8]], reach: 0}
    - {name: East Indies, of: [IDN], within: [[94, 7], [101, 3], [107, -1], [108, -5], [116, -6], [116, -10], [94, -10]], reach: 5, thicken: 4}
    - {name: Solomons, of: [SLB], reach: 60, enlarge: 1.3, thicken: 15, move_to: {x: 6760, y: 2560}}
    - {name: Carolines, of: [FM-PNI], reach: 0, enlarge: 22, thicken: 22, move_to: [150, 10]}
    - {name: Wake, of: [GUM], enlarge: 12, thicken: 28, move_to: {x: 6920, y: 1980}}
    - {name: Hawaii, of: [US-HI], reach: 60, enlarge: 2.2, thicken: 24, move_to: [-152, 20]}
    - {name: Australia, of: [AUS], reach: 5}
    - {name: New Zealand, of: [NZL], reach: 10, thicken: 5}

    # Africa
    - {name: Algeria, of: [DZA, MAR, TUN]}
    - {name: Libya, of: [LBY]}
    - {name: Egypt, of: [EGY, SDN]}
    - {name: West Africa, of: [SAH, MRT, MLI, SEN, GMB, GNB, GIN, SLE, LBR, CIV, BFA, GHA, TGO, BEN, NER, NGA], reach: 3}
    - {name: Equatorial Africa, of: [TCD, CMR, CAF, GAB, COG, GNQ], reach: 3}
    - {name: Congo, of: [COD, RWA, BDI, AO-CAB]}
    - {name: Abyssinia, of: [ETH, ERI, DJI, SOM, SOL], reach: 3}
    - {name: East Africa, of: [SDS, KEN, UGA, TZA], reach: 3}
    - {name: Angola, of: [AGO]}
    - {name: Mozambique, of: [MOZ, MWI]}
    - {name: Rhodesia, of: [ZMB, ZWE]}
    - {name: South Africa, of: [ZAF, NAM, BWA, LSO, SWZ]}
    - {name: Madagascar, of: [MDG], enlarge: 1.1, move_to: [51, -19]}

    # The Americas
    - {name: Alaska, of: [US-AK], reach: 5}
    - {of: [USA], split: {Western United States: [-113, 40], Eastern United States: [-84, 38]}, reach: 5}
    - {scenery: true, of: [GRL]}
    - {of: [CAN], split: {Western Canada: [-108, 60], Eastern Canada: [-74, 50]}, reach: 5, within: [[-145, 40], [-50, 40], [-50, 62], [-78, 63.5], [-81, 63], [-87, 64], [-87, 68.6], [-118, 69], [-126, 70.6], [-145, 71]]}
    - {name: Mexico, of: [MEX], reach: 5}
    - {name: Panama, of: [GTM, BLZ, SLV, HND, NIC, CRI, PAN], reach: 3, thicken: 5}
    - {name: West Indies, of: [CUB, HTI, DOM], reach: 40, thicken: 9}
    - {name: Brazil, of: [BRA], reach: 5}
    - {name: Colombia, of: [COL, VEN, GUY, SUR, FR-GF], reach: 3}
    - {name: Peru, of: [PER, ECU, BOL], reach: 3}
    - {name: Argentina, of: [ARG, CHL, URY, PRY], reach: 3}

  channels:
    - {path: [[-6.6, 35.9], [-4.7, 36]], width: 18}
    - {path: [[25.8, 39.9], [26.9, 40.5], [28.9, 40.85], [29.3, 41.5]], width: 12}
    - {path: [[12.3, 56.5], [12.8, 55.2]], width: 12}
    - {path: [[42.8, 13.6], [43.8, 12.1]], width: 26}
    - {path: [[34.5, 27.8], [35.1, 30.2]], width: 16}
    - {path: [[0.6, 50.4], [2.2, 51.5]], width: 22}
    - {path: [[140.8, 45.7], [143.6, 45.8]], width: 20}
    - {path: [[98.5, 5], [101, 2.5], [103.6, 0.9], [105, 1]], width: 26}

  sea:
    walls:
      - [{x: -5, y: 520}, {x: 150, y: 520}] # Bering Strait
      - [{x: 7100, y: 480}, {x: 7205, y: 480}] # Bering Strait
      - [{x: 1430, y: 650}, {x: 1500, y: 560}, {x: 1800, y: 480}] # Hudson Strait
      - [{x: 4330, y: -5}, {x: 4330, y: 420}] # Kara Strait
      - [{x: 2290, y: 920}, {x: 2290, y: 1230}, {x: 2560, y: 1230}] # Channel
      - [[-6.6, 54.8], [-4.2, 55.3]] # North Channel
      - [[0.8, 52.5], [5.6, 52.4]] # Dover
      - [[8, 58.8], [9, 56.6]] # Skagerrak
      - [[-5.5, 36.7], [-5.6, 35.2]] # Gibraltar
      - [{x: 2935, y: 1250}, {x: 2935, y: 1660}] # Sardinia
      - [[26.5, 41], [27, 39.6]] # Dardanelles
      - [[42.3, 12], [44.3, 13.8]] # Bab el Mandeb
      - [[101.8, 3.8], [100.8, 0.8]] # Malacca
      - [{x: 5210, y: 2420}, {x: 5430, y: 2400}, {x: 5500, y: 2440}, {x: 5620, y: 2520}, {x: 5620, y: 2860}] # Java Sea
      - [[127.8, 36], [131, 32.6], {x: 5890, y: 1790}, {x: 5640, y: 1790}] # Korea Strait
      - [{x: 6090, y: 1080}, {x: 6290, y: 1200}] # La Pérouse Strait
      - [{x: 5780, y: 1790}, {x: 5780, y: 1900}, {x: 5860, y: 2010}, {x: 6150, y: 2010}] # Okinawa
    lines:
      # The eastern Pacific
      - {through: {x: 200, y: 1020}, runs: east-west}
      - {through: {x: 300, y: 1600}, runs: east-west}
      - {through: {x: 330, y: 1300}, runs: north-south}
      - {through: {x: 500, y: 2330}, runs: east-west}
      - {through: {x: 480, y: 2000}, runs: north-south}
      - {through: {x: 1000, y: 2150}, runs: north-south}
      - {through: {x: 500, y: 2950}, runs: east-west}
      - {through: {x: 800, y: 2600}, runs: north-south}
      - {through: {x: 1000, y: 3200}, runs: north-south}
      - {through: {x: 1520, y: 3550}, runs: north-south}
      # The Atlantic
      - {through: {x: 1950, y: 1500}, runs: north-south}
      - {through: {x: 1800, y: 1190}, runs: east-west}
      - {through: {x: 1700, y: 1780}, runs: east-west}
      - {through: {x: 1660, y: 2050}, runs: north-south}
      - {through: {x: 2100, y: 690}, runs: east-west}
      - {through: {x: 2450, y: 300}, runs: north-south}
      - {through: {x: 2650, y: 630}, runs: east-west}
      - {through: {x: 3350, y: 100}, runs: north-south}
      - {through: {x: 2100, y: 1100}, runs: east-west}
      - {through: {x: 2150, y: 1420}, runs: east-west}
      - {through: {x: 2100, y: 1950}, runs: east-west}
      - {through: {x: 2400, y: 2440}, runs: east-west}
      - {through: {x: 2500, y: 2800}, runs: north-south}
      - {through: {x: 2100, y: 3000}, runs: east-west}
      - {through: {x: 2800, y: 2850}, runs: east-west}
      - {through: {x: 3350, y: 3300}, runs: north-south}
      - {through: {x: 3440, y: 1650}, runs: north-south}
      # The Indian Ocean
      - {through: {x: 4420, y: 2500}, runs: north-south}
      - {through: {x: 4300, y: 2300}, runs: east-west}
      - {through: {x: 4000, y: 3000}, runs: east-west}
      - {through: {x: 4700, y: 2400}, runs: east-west}
      - {through: {x: 4850, y: 2200}, runs: north-south}
      - {through: {x: 4950, y: 2800}, runs: north-south}
      - {through: {x: 5300, y: 2720}, runs: east-west}
      - {through: {x: 6100, y: 3400}, runs: north-south}
      # The western Pacific
      - {through: {x: 6900, y: 1200}, runs: east-west}
      - {through: {x: 6300, y: 1790}, runs: east-west}
      - {through: {x: 6600, y: 1500}, runs: north-south}
      - {through: {x: 6500, y: 2330}, runs: east-west}
      - {through: {x: 5540, y: 2150}, runs: north-south}
      - {through: {x: 6150, y: 1900}, runs: north-south}
      - {through: {x: 6150, y: 2200}, runs: north-south}
      - {through: {x: 6680, y: 2100}, runs: north-south}
      - {through: {x: 5900, y: 2560}, runs: north-south}
      - {through: {x: 6800, y: 2800}, runs: east-west}
      - {through: {x: 6520, y: 2500}, runs: north-south}
      - {through: {x: 6660, y: 3000}, runs: north-south}
    zones:
      SZ 1: {x: 300, y: 900}
      SZ 2: {x: 150, y: 1300}
      SZ 3: {x: 500, y: 1350}
      SZ 4: {x: 250, y: 2200}
      SZ 5: {x: 750, y: 2100}
      SZ 6: {x: 1150, y: 2230}
      SZ 7: {x: 400, y: 2650}
      SZ 8: {x: 1100, y: 2650}
      SZ 9: {x: 500, y: 3050}
      SZ 10: {x: 1250, y: 3200}
      SZ 11: {x: 1850, y: 900}
      SZ 12: {x: 1700, y: 1500}
      SZ 13: {x: 1500, y: 2070}
      SZ 14: {x: 1820, y: 2050}
      SZ 15: {x: 2250, y: 300}
      SZ 16: {x: 2750, y: 350}
      SZ 17: {x: 3700, y: 200}
      SZ 18: {x: 2100, y: 900}
      SZ 19: {x: 2680, y: 760}
      SZ 20: [19.5, 56.5]
      SZ 21: {x: 2370, y: 1170}
      SZ 22: {x: 2150, y: 1250}
      SZ 23: {x: 2100, y: 1650}
      SZ 24: {x: 2780, y: 1480}
      SZ 25: {x: 3280, y: 1680}
      SZ 26: {x: 3620, y: 1670}
      SZ 27: [34, 43]
      SZ 28: {x: 2150, y: 2200}
      SZ 29: {x: 2250, y: 2700}
      SZ 30: {x: 2100, y: 3300}
      SZ 31: {x: 2800, y: 2650}
      SZ 32: {x: 2900, y: 3200}
      SZ 33: [38.5, 20]
      SZ 34: {x: 4280, y: 2100}
      SZ 35: {x: 4250, y: 2500}
      SZ 36: {x: 3900, y: 3300}
      SZ 37: {x: 4550, y: 2250}
      SZ 38: {x: 4980, y: 2200}
      SZ 39: {x: 4650, y: 3000}
      SZ 40: {x: 5200, y: 2620}
      SZ 41: {x: 5300, y: 3200}
      SZ 42: {x: 6800, y: 950}
      SZ 43: [134.5, 40]
      SZ 44: {x: 6400, y: 1550}
      SZ 45: {x: 6900, y: 1450}
      SZ 46: [124, 33]
      SZ 47: {x: 5450, y: 2200}
      SZ 48: {x: 5950, y: 2200}
      SZ 49: {x: 6080, y: 1850}
      SZ 50: {x: 6300, y: 1950}
      SZ 51: {x: 7000, y: 2150}
      SZ 52: {x: 5780, y: 2600}
      SZ 53: {x: 6100, y: 2600}
      SZ 54: {x: 6950, y: 2500}
      SZ 55: {x: 6400, y: 3400}
      SZ 56: {x: 7000, y: 3400}
    closed: [[51, 41], {x: 300, y: 150}, {x: 6800, y: 150}]

  canals:
    Suez Canal: [[32.3, 31.5], [32.5, 29.9], [33.6, 28]]
    Panama Canal: [[-80.2, 10.4], [-79.4, 7.8]]

  title: {x: 500, y: 3320}
  captions:
    - {text: Pacific Ocean, at: {x: 400, y: 2840}, size: 64}
    - {text: Pacific Ocean, at: {x: 6900, y: 1700}, size: 56}
    - {text: Atlantic Ocean, at: {x: 2220, y: 2920}, size: 56}
    - {text: Indian Ocean, at: {x: 4675, y: 2750}, size: 56}
    - {text: Arctic Ocean, at: {x: 6500, y: 90}, size: 56}
    - {text: Greenland, at: {x: 1980, y: 170}, size: 44}
    - {text: Tibet, at: [88, 31.5], size: 40}
  rivers: 3
  relief: 1.1
