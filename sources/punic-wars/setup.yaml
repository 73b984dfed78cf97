setup:
  New Carthage: {owner: Barcids, income: 5, victory_points: 1, factory: city, units: {spearman: 3}}
  Gades: {owner: Barcids, income: 4, victory_points: 1, units: {spearman: 1}}
  Oretania: {owner: Barcids, income: 3, units: {warband: 1}}
  Saguntum: {owner: Barcids, income: 2, units: {spearman: 2, cavalry: 1}}
  Tarraco: {owner: Barcids, income: 2, factory: city, units: {spearman: 2}}
  Narbo:
    {owner: Barcids, income: 1, units: {Hannibal: 1, spearman: 6, warband: 2, slinger: 1, cavalry: 3, elephant: 2}}
  Balearics: {owner: Carthage, income: 1, units: {slinger: 1}}

  Carthage: {owner: Carthage, income: 7, victory_points: 2, factory: city, units: {spearman: 4, elephant: 1}}
  Hadrumetum: {owner: Carthage, income: 2, units: {spearman: 1}}
  Zama: {owner: Carthage, income: 1, units: {spearman: 1}}
  Cirta: {owner: Carthage, income: 2, victory_points: 1, units: {spearman: 2, cavalry: 2}}
  Iol: {owner: Carthage, income: 1, units: {spearman: 1}}
  Siga: {owner: Carthage, income: 1, units: {cavalry: 1}}

  Rome: {owner: Rome, income: 10, victory_points: 2, factory: city, units: {legion: 4, spearman: 2, cavalry: 1}}
  Etruria: {owner: Rome, income: 4, units: {spearman: 2}}
  Ariminum: {owner: Rome, income: 3, factory: city, units: {legion: 2, spearman: 2, cavalry: 1}}
  Insubria: {owner: Rome, income: 2, units: {spearman: 1}}
  Liguria: {owner: Rome, income: 2, units: {legion: 2, spearman: 1}}
  Massilia: {owner: Rome, income: 2, victory_points: 1, units: {legion: 2, spearman: 2}}
  Samnium: {owner: Rome, income: 3, units: {spearman: 1}}
  Capua: {owner: Rome, income: 4, victory_points: 1, factory: city, units: {spearman: 2}}
  Apulia: {owner: Rome, income: 2, units: {spearman: 1}}
  Bruttium: {owner: Rome, income: 2, units: {spearman: 1}}
  Lilybaeum: {owner: Rome, income: 2, units: {legion: 2, spearman: 1}}
  Syracuse: {owner: Rome, income: 3, victory_points: 1, units: {spearman: 2}}
  Sardinia: {owner: Rome, income: 1, units: {spearman: 1}}
  Corsica: {owner: Rome, income: 1}

  Lusitania: {income: 1, units: {warband: 2}}
  Cantabria: {income: 1, units: {warband: 2}}
  Celtiberia: {income: 2, units: {warband: 2}}
  Aquitania: {income: 1, units: {warband: 1}}
  Arvernia: {income: 1}
  Venetia: {income: 1, units: {warband: 1}}
  Illyria: {income: 1, units: {warband: 1}}
  Macedon: {income: 3, units: {spearman: 4}}
  Mauretania: {income: 1, units: {cavalry: 1}}

  Tyrrhenian Sea: {forces: {Rome: {quinquereme: 2, trireme: 1, transport: 1}}}
  Ligurian Sea: {forces: {Rome: {quinquereme: 1, trireme: 1, transport: 1}}}
  Punic Sea: {forces: {Carthage: {quinquereme: 2, trireme: 1, transport: 1}}}
  Iberian Sea: {forces: {Barcids: {trireme: 1, transport: 1}}}
