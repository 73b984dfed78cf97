# How units move
format: 1
title: Only so many units fit in a space
description: A power may move or place six land units into one territory.
add:
  rules:
    stacking: {most: 6, domain: land}
