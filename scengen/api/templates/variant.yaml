format: 1
title: TITLE
base: BASE

# `add` is for what is new. This rule is an example.
add:
  standing:
    hard-times: {while: {from: round 3}, apply: [{income: -2, for: POWER}]}

# `change` and `remove` are for what the game has.
# change:
#   units:
#     UNIT: {cost: 6}
