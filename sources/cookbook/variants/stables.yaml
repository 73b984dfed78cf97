# Building units
format: 1
title: A unit needs a building
description: Cavalry is built only where its power has a stable.
add:
  units:
    stable: {domain: land, cost: 4, move: 0, picture: small factory, when_taken: captured}
    cavalry: {domain: land, cost: 4, attack: 2, defence: 1, move: 2, needs: stable}
