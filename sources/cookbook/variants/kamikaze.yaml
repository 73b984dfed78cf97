# How units fight
format: 1
title: Kamikazes defend the home waters
description: Blue has two attacks on enemy warships in the Bay or the Ocean.
add:
  rules:
    kamikaze: {for: Blue, in: [Bay, Ocean], attacks: 2, strength: 2}
