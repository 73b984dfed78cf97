# Winning
format: 1
title: The game ends after some rounds
description: After two rounds, the side whose land is worth more wins.
add:
  rules:
    victory: {rounds: 2}
