# Winning
format: 1
title: A side wins by holding cities
description: The first side to hold three of the four cities wins.
add:
  rules:
    victory: {points: 3}
  setup:
    Redhaven: {victory_points: 1}
    Ford: {victory_points: 1}
    Marches: {victory_points: 1}
    Bluefort: {victory_points: 1}
