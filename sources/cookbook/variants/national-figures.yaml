# Each power's own units
format: 1
title: One power's units are better, and look different
description: Blue's artillery defends at 3 and moves 2.
add:
  units:
    artillery:
      national:
        Blue: {defence: 3, move: 2, picture: catapult}
