# Money and resources
format: 1
title: A unit earns money
description: Each merchant ship adds 2 to its power's income.
add:
  units:
    merchant: {domain: sea, cost: 6, move: 2, picture: sailing ship, yields: 2}
