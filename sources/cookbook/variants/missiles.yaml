# How units fight
format: 1
title: A weapon is used up when it attacks
description: A missile fires once, and needs no place to land.
add:
  units:
    missile: {domain: air, cost: 4, attack: 4, move: 3, picture: rocket, suicide: true}
