# How units move
format: 1
title: Only so many of one unit fit in a space
description: A power may have two siege guns in one territory.
add:
  units:
    siege gun: {based_on: artillery, cost: 6, attack: 3, stack_limit: 2}
