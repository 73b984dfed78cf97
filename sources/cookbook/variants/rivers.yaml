# The map
format: 1
title: Attacking across a river is harder
description: TripleA cannot apply this one, and says so in the game's notes.
add:
  borders:
    river: {between: [[Ford, Marches]], attack: -1}
