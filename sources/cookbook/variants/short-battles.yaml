# The course of the game
format: 1
title: A battle lasts only a few rounds
description: After two rounds both sides stay, and fight on in a later turn.
add:
  rules:
    battles: {rounds: 2}
