# The map
format: 1
title: Mountains help the defender
description: Land units defend the Highlands at +1, and tanks attack them at -1.
add:
  terrain:
    mountains: {in: Highlands, defence: 1, except: {tank: {attack: -1}}}
