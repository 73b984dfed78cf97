# Money and resources
format: 1
base: cookbook
title: Aid comes only while there is a factory
description: Green gets 3 more at the start of each round in which it holds a factory.
add:
  events:
    aid: {if: {has_factory: Green}, times: always, do: {money: 3, for: Green}}
