# How units fight
format: 1
title: A unit rolls several dice
description: A heavy bomber rolls two dice when it attacks or raids.
add:
  units:
    heavy bomber: {based_on: bomber, cost: 18, dice: {attack: 2}}
