# Building units
format: 1
title: A unit is made out of others
description: Placing a veteran uses up two infantry there.
add:
  units:
    veteran: {domain: land, cost: 1, attack: 3, defence: 4, picture: legionary, uses_up: {infantry: 2}}
