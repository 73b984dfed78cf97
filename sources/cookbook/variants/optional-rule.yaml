# What players choose at the start
format: 1
title: Players decide whether to use a rule
description: If they turn on "dug in", infantry defends at +1.
add:
  options:
    dug in: {text: Infantry has had time to dig.}
  standing:
    trenches: {while: {option: dug in}, apply: {strength: 1, units: infantry, on: defence}}
