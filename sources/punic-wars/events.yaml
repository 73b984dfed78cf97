events:
  the-crossing:
    title: The crossing of the Alps
    history: Hannibal lost perhaps half of his army between the Rhone and the Po.
    picture: snow
    when: turn-end
    turn: Barcids
    if: {option: alpine winter, occupies: {who: Barcids, in: Alps}}
    do: {remove: 2, units: [spearman, elephant], for: Barcids, in: Alps}
  the-gauls-rise:
    title: The Gauls rise
    history: After the battle of the Trebia, the Gauls of the Po valley joined Hannibal in their thousands.
    if: {controls: {who: Barcids, in: Insubria}}
    do: [{place: {warband: 4, cavalry: 1}, in: Insubria, for: Barcids}, {factory: city, in: Insubria, for: Barcids}]
  slave-legions:
    title: Rome arms its slaves
    history: After Cannae, the senate bought 8,000 slaves and made soldiers of them.
    if: {any: [{controls: {who: Carthaginians, in: Etruria}}, {controls: {who: Carthaginians, in: Samnium}}]}
    do: {place: {spearman: 4}, in: Rome, for: Rome}
  philip-joins:
    title: Philip of Macedon joins the war
    history: Philip V made a treaty with Hannibal in 215 BC, but never landed in Italy.
    if: {from: 215 BC, controls: {who: Barcids, in: Insubria}, not: {controls: {who: Romans, in: Macedon}}}
    roll: 1-3
    do: [{give: Macedon, to: Carthage}, {place: {transport: 1, trireme: 1}, in: Ionian Sea, for: Carthage}]
  syracuse-revolts:
    title: Syracuse revolts
    history: Syracuse went over to Carthage in 214 BC, and the machines of Archimedes held it for two years.
    if: {from: 214 BC, controls: {who: Romans, in: Syracuse}}
    roll: 1-2
    do: {place: {spearman: 3, slinger: 1}, in: Syracuse, for: Carthage, if_fallen: attack}
  scipio:
    title: Scipio takes command
    history: The young Scipio retrained the legions in Spain, and beat Hannibal with them at Zama.
    picture: eagle
    if: {from: 210 BC}
    do: {apply: {strength: 1, units: legion, for: Rome, on: attack}, lasts: game}
  masinissa:
    title: Masinissa changes sides
    history: The Numidian prince brought his horsemen over to Rome once Spain was lost.
    if: {controls: {who: Romans, in: New Carthage}}
    do: {place: {cavalry: 4}, in: Cirta, for: Rome, if_fallen: attack}
