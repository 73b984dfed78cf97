# The map
format: 1
title: Nobody can enter some land
description: Not even aircraft fly over the Peaks.
add:
  map:
    territories:
      Peaks: {impassable: true}
