format: 1
title: Stubborn neutrals
description: Only the Axis attacks neutrals, and one that beats off the attack may be left neutral.
fits: [advanced-europe-1941, road-to-war]
credits: These are the other options of the fan-written rule set Armed neutrals.
requires: [armed-neutrals]
change:
  rules: {neutrals: {joins: if-repelled, controller: listed}}
add:
  rules: {neutrals: {attackers: [Germany, Italy], may_decline: true}}
