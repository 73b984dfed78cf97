# Money and resources
format: 1
title: Moving uses fuel
description: A tank burns one oil for each move, and stands still without it.
add:
  resources:
    oil: {start: 2, from: {Ford: 1, Isle: 1}}
  units:
    tank: {fuel: {oil: 1}}
