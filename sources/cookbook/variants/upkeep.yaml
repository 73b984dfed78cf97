# Money and resources
format: 1
title: Units cost money every turn
description: Each mercenary takes 1 from its power's income.
add:
  units:
    mercenary: {domain: land, cost: 1, attack: 2, defence: 2, plural: mercenaries, picture: spearman, upkeep: 1}
