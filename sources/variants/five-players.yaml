format: 1
title: Five players
description: An independent Italy, and two players for Germany.
fits: [advanced-europe-1941, road-to-war, road-to-war-blocks]
credits: The rules follow the fan-written rule set Road to war.
requires: [independent-italy, split-command]
add:
  clauses:
    command.five-players:
      title: Five players
      text: Germany may take over the Italian units on a front, if it pays for them.
      ours: The rule set names the split command twice; this reading is ours.
      seats: [Western Allies]
      seats_of: United Kingdom
