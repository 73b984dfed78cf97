# Winning
format: 1
title: One power wins without its allies
description: A power wins alone once its own land is worth 20.
add:
  rules:
    victory: {points: 20, by: power}
