# The map
format: 1
title: A border closes in some seasons
description: Each spring, floods cut the road from the Marches to the Highlands.
add:
  borders:
    low road: {between: [[Marches, Highlands]], sign: river}
  standing:
    floods: {while: {season: Spring}, apply: {close: low road}}
