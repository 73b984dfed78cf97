# The board of map.yaml. After a change, run `scengen draw mediterranean --write`.
format: 1
size: [3700, 2300]

geography:
  view:
    conic: {centre: [6.5, 40], at: [1800, 1130], scale: 138, cone: 0.5}
    lenses:
      - {at: [13, 41.5], zoom: 1.25, radius: 1100}
      - {at: [10, 36.6], zoom: 1.45, radius: 480}

  land:
    - {name: Balearics, of: [ES-PM], enlarge: 1.2, thicken: 10, reach: 60}
    - {name: Lusitania, of: [PRT], reach: 5}
    - of: [ESP, AND, GIB]
      reach: 5
      split:
        Cantabria: [-6.3, 43.2]
        Celtiberia: [-3.3, 41.4]
        Oretania: [-4.6, 39.1]
        Gades: [-5.6, 36.9]
        New Carthage: [-1.9, 37.7]
        Saguntum: [-0.6, 39.8]
        Tarraco: [1.2, 41.9]

    - {name: Corsica, of: [FRA/Corse], thicken: 4}
    - {name: Alps, of: [FR-73, FR-74, FR-05, FR-38, FR-04, IT-AO, IT-TO, IT-CN]}
    - {name: Massilia, of: [FR-13, FR-83, FR-06, FR-84, FR-26, MCO]}
    - {name: Narbo, of: [FR-66, FR-11, FR-34, FR-30, FR-09, FR-81, FR-31, FR-12]}
    - {name: Aquitania, of: [FR-64, FR-65, FR-40, FR-32, FR-33, FR-47, FR-82, FR-24, FR-46]}
    - {name: Arvernia, of: [FR-15, FR-19, FR-43, FR-48, FR-07, FR-63, FR-42, FR-69]}

    - {name: Sardinia, of: [ITA/Sardegna], reach: 5}
    - {of: [ITA/Sicily], reach: 5, split: {Lilybaeum: [13, 37.8], Syracuse: [15, 37.4]}}
    - {name: Liguria, of: [ITA/Liguria, IT-AL, IT-AT, IT-PC, IT-PR, IT-MS]}
    - {name: Insubria, of: [ITA/Piemonte, ITA/Lombardia]}
    - {name: Venetia, of: [ITA/Veneto, ITA/Friuli-Venezia Giulia, IT-TN]}
    - {name: Ariminum, of: [ITA/Emilia-Romagna, IT-PU, IT-AN, SMR]}
    - {name: Etruria, of: [ITA/Toscana, ITA/Umbria], reach: 5}
    - {name: Rome, of: [ITA/Lazio, VAT]}
    - {name: Samnium, of: [ITA/Marche, ITA/Abruzzo, ITA/Molise]}
    - {name: Capua, of: [ITA/Campania], reach: 5}
    - {name: Apulia, of: [ITA/Apulia, IT-MT], reach: 5}
    - {name: Bruttium, of: [ITA/Calabria, ITA/Basilicata]}

    - {name: Illyria, of: [HRV, BIH, MNE], reach: 3, within: [[13, 45.6], [16, 45.2], [20.5, 43], [20, 41], [13, 42]]}
    - {name: Macedon, of: [ALB, MKD, GRC], reach: 3, within: [[18, 42.8], [24, 42], [24, 38.9], [18, 38.9]]}

    - {name: Carthage, of: [TN-11, TN-13, TN-14, TN-21, TN-22, TN-23, TN-31]}
    - {name: Zama, of: [TN-32, TN-33, TN-34, TN-42, TN-71]}
    - {name: Hadrumetum, of: [TN-41, TN-43, TN-51, TN-52, TN-53, TN-61], reach: 5}
    - of: [MAR, DZA, ES-CE, ES-ML]
      cut: true
      within: [[-9, 33], [-3, 33.4], [2, 34.2], [6, 34.4], [9, 34.1], [9, 38], [-9, 38]]
      split: {Mauretania: [-5, 34.5], Siga: [-0.5, 35], Iol: [3, 35.7], Cirta: [6.5, 35.8]}
    - scenery: true
      reach: 3
      of: [MAR, DZA, TUN, LBY, FRA, CHE, LIE, AUT, ITA, DEU, SVN, HRV, BIH, MNE, SRB, KOS, HUN, SVK, ROU, BGR, MKD, GRC]

  sea:
    share_basins: true
    walls:
      - [[-5.75, 36.4], [-5.65, 35.5]] # the Pillars
      - [[15.2, 38], [16.1, 38.3]] # Messana
      - [[18.1, 40.2], [19.8, 40.4]] # Otranto
      - [[10.6, 36.7], [12.9, 37.8]] # Cape Bon
      - [[9, 42.3], [9.1, 40.5]] # Bonifacio
      - [[9.2, 42.5], [11.2, 43]] # Elba
    zones:
      Cantabrian Sea: [-5, 45]
      Ocean: [-9.5, 36]
      Iberian Sea: [-1, 36.5]
      Balearic Sea: [2, 40]
      Gallic Gulf: [4.6, 42.3]
      Ligurian Sea: [8.3, 43.2]
      Sardinian Sea: [6.3, 38.8]
      Punic Sea: [10.3, 37.8]
      Tyrrhenian Sea: [12, 40.3]
      Libyan Sea: [13, 35.3]
      Ionian Sea: [18, 37.5]
      Adriatic Sea: [15.5, 42.8]
    closed: [{x: 3637, y: 1065}]

  title: {x: 3150, y: 2020}
  captions:
    - {text: Gaetulia, at: [2, 33.2], size: 56}
    - {text: Gallia, at: [2.2, 46.8], size: 56}
    - {text: Pannonia, at: [18.5, 46], size: 48}
  relief: 0.9
