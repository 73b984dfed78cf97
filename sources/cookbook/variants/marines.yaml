# How units fight
format: 1
title: Marines attack better from the sea
description: They attack at 2 when they land, and at 1 otherwise.
add:
  units:
    marine: {based_on: infantry, cost: 4, marine: 1}
