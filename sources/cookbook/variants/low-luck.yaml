# What players choose at the start
format: 1
title: Players may take the luck out of battles
description: Each full 6 of total strength is a hit, and only the rest is rolled.
add:
  options:
    low luck: {}
