# How units fight
format: 1
title: A general makes nearby troops better
description: Each general gives +1 to two infantry, in attack and in defence.
add:
  units:
    general: {domain: land, cost: 6, move: 2, support: {to: infantry, number: 2}}
