# The map
format: 1
title: A border cannot be attacked across
description: It can still be crossed in the non-combat move.
add:
  borders:
    wall: {between: [[Greenwood, Heath]], stops_attacks: true}
