# The map
format: 1
title: Land opens later in the game
description: Red may not enter Greenwood before the second round.
add:
  standing:
    closed-frontier: {while: {until: round 1}, apply: {forbid: enter, for: Red, in: Greenwood}}
