title: Vichy fleet
description: The French fleet at Toulon and Mers-el-Kébir sails for the Axis.
add:
  setup:
    SZ 27: {forces: {Vichy France: {battleship: 1, cruiser: 1, destroyer: 1}}}
    SZ 25: {forces: {Vichy France: {submarine: 1}}}
  clauses:
    minors.vichy-fleet:
      section: Minor nations
      title: The Vichy fleet
      text: Vichy France has a fleet in the Mediterranean.
      setup_of: [SZ 27, SZ 25]
      ours: The rule set leaves this fleet out, and is unsure of that. Its size and stations are ours.
