# The western Mediterranean in the third century BC. Owners and values belong to a scenario.
# The spaces and their borders follow drawing.yaml: after a change there, run `scengen draw mediterranean --write`.
format: 1
title: The western Mediterranean
credits: [Made with Natural Earth]

territories:
  Rome: {borders: [Samnium, Capua], coasts: [Tyrrhenian Sea]}
  Balearics: {coasts: [Balearic Sea, Sardinian Sea]}
  Lusitania: {borders: [Cantabria, Oretania, Gades], coasts: [Cantabrian Sea, Ocean]}
  Cantabria: {borders: [Celtiberia, Oretania], coasts: [Cantabrian Sea]}
  Celtiberia: {borders: [Oretania, Saguntum, Tarraco, Aquitania], coasts: [Cantabrian Sea]}
  Oretania: {borders: [Gades, New Carthage, Saguntum]}
  Gades: {borders: [New Carthage], coasts: [Ocean, Iberian Sea]}
  New Carthage: {borders: [Saguntum], coasts: [Iberian Sea, Balearic Sea]}
  Saguntum: {borders: [Tarraco], coasts: [Balearic Sea]}
  Tarraco: {borders: [Narbo, Aquitania], coasts: [Balearic Sea, Gallic Gulf]}
  Corsica: {coasts: [Ligurian Sea]}
  Alps: {borders: [Massilia, Arvernia, Liguria, Insubria]}
  Massilia: {borders: [Narbo, Arvernia, Liguria], coasts: [Gallic Gulf, Ligurian Sea]}
  Narbo: {borders: [Aquitania, Arvernia], coasts: [Gallic Gulf]}
  Aquitania: {borders: [Arvernia], coasts: [Cantabrian Sea]}
  Arvernia: {}
  Sardinia: {coasts: [Ligurian Sea, Sardinian Sea, Punic Sea, Tyrrhenian Sea]}
  Lilybaeum: {borders: [Syracuse], coasts: [Punic Sea, Tyrrhenian Sea, Libyan Sea]}
  Syracuse: {coasts: [Tyrrhenian Sea, Libyan Sea, Ionian Sea]}
  Liguria: {borders: [Insubria, Ariminum, Etruria], coasts: [Ligurian Sea]}
  Insubria: {borders: [Venetia, Ariminum]}
  Venetia: {borders: [Ariminum], coasts: [Adriatic Sea]}
  Ariminum: {borders: [Etruria, Samnium], coasts: [Adriatic Sea]}
  Etruria: {borders: [Rome, Samnium], coasts: [Ligurian Sea, Tyrrhenian Sea]}
  Samnium: {borders: [Capua, Apulia], coasts: [Adriatic Sea]}
  Capua: {borders: [Apulia, Bruttium], coasts: [Tyrrhenian Sea]}
  Apulia: {borders: [Bruttium], coasts: [Ionian Sea, Adriatic Sea]}
  Bruttium: {coasts: [Tyrrhenian Sea, Ionian Sea]}
  Illyria: {borders: [Macedon], coasts: [Adriatic Sea]}
  Macedon: {coasts: [Ionian Sea, Adriatic Sea]}
  Carthage: {borders: [Zama, Hadrumetum], coasts: [Punic Sea, Libyan Sea]}
  Zama: {borders: [Hadrumetum, Cirta], coasts: [Punic Sea]}
  Hadrumetum: {coasts: [Libyan Sea]}
  Mauretania: {borders: [Siga], coasts: [Ocean, Iberian Sea]}
  Siga: {borders: [Iol], coasts: [Iberian Sea]}
  Iol: {borders: [Cirta], coasts: [Iberian Sea, Sardinian Sea]}
  Cirta: {coasts: [Sardinian Sea, Punic Sea]}
sea_zones:
  Cantabrian Sea: {borders: [Ocean]}
  Ocean: {borders: [Iberian Sea]}
  Iberian Sea: {borders: [Balearic Sea, Sardinian Sea]}
  Balearic Sea: {borders: [Gallic Gulf, Sardinian Sea]}
  Gallic Gulf: {borders: [Ligurian Sea, Sardinian Sea]}
  Ligurian Sea: {borders: [Sardinian Sea, Tyrrhenian Sea]}
  Sardinian Sea: {borders: [Punic Sea]}
  Punic Sea: {borders: [Tyrrhenian Sea, Libyan Sea]}
  Tyrrhenian Sea: {borders: [Ionian Sea]}
  Libyan Sea: {borders: [Ionian Sea]}
  Ionian Sea: {borders: [Adriatic Sea]}
  Adriatic Sea: {}
