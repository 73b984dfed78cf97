# Money and resources
format: 1
base: cookbook
title: An event gives a resource
description: Each summer, Red gains 2 wine.
add:
  resources:
    wine: 0
  events:
    vintage: {if: {season: Summer}, times: always, do: {gain: {wine: 2}, for: Red}}
