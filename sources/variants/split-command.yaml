format: 1
title: Split command
description: Two players share Germany.
fits: [advanced-europe-1941, road-to-war, road-to-war-blocks]
credits: The rules follow the fan-written rule set Road to war.
add:
  clauses:
    command.split-germany:
      title: Two German players
      text: >-
        One has the West and the Mediterranean, the other the East and the North. Until the East opens, the second has
        everything but Italy, Malta and the Mediterranean.
      seats: [Germany West, Germany East]
      seats_of: Germany
