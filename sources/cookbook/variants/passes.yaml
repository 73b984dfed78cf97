# The map
format: 1
title: Tanks cannot cross a mountain pass
description: Infantry can, and aircraft fly over every border.
add:
  borders:
    pass: {between: [[Highlands, Bluefort]], barred: tank}
