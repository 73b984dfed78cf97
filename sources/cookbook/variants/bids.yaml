# What players choose at the start
format: 1
title: Players bid for sides
description: The side that is thought weaker gets money for extra starting units.
add:
  options:
    bids: {}
