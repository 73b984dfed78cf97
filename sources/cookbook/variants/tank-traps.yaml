# How units fight
format: 1
title: A unit makes enemies worse
description: In defence, each trap takes 1 from the strength of one attacking tank.
add:
  units:
    tank trap: {domain: land, cost: 2, move: 0, picture: fort, support: {against: tank, on: defence}}
