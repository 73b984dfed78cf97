# Money and resources
format: 1
title: A power earns a bonus for holding land
description: Red collects 5 more while its side holds the Heath.
add:
  rules:
    objectives:
      goals:
        the heath: {for: Red, hold: Heath, bonus: 5}
