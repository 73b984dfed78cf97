# How units move
format: 1
title: Ships are repaired only in port
description: A damaged battleship is mended when it ends its turn off a dry dock.
add:
  units:
    dry dock: {domain: land, cost: 8, move: 0, picture: harbour, when_taken: captured, repairs: battleship}
