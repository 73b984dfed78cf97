# Money and resources
format: 1
title: Units cost a second resource
description: The Mill yields steel, and a tank needs 2 beside its price.
add:
  resources:
    steel: {start: 2, from: {Mill: 3, Highlands: 3}}
  units:
    tank: {also_costs: {steel: 2}}
