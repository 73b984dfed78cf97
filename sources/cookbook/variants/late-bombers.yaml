# Building units
format: 1
title: A unit comes later in the war
description: Nobody can buy bombers before the second round.
add:
  standing:
    no-bombers-yet: {while: {until: round 1}, apply: {forbid: buy, units: bomber}}
