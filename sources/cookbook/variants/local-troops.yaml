# Building units
format: 1
title: A unit is raised only in certain places
description: Rangers can be placed only at the Mill.
add:
  units:
    ranger: {based_on: infantry, attack: 2, built_in: Mill}
