# The map
format: 1
title: Tanks cannot blitz through a forest
description: A tank that takes the empty Heath must stop.
add:
  terrain:
    forest: {in: Heath, stops_blitz: true}
