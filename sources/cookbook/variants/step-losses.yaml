# How units fight
format: 1
title: A hit turns a unit into a weaker one
description: A corps that is lost leaves one militia behind.
add:
  units:
    corps: {domain: land, cost: 6, attack: 2, defence: 3, plural: corps, picture: headquarters, becomes: militia}
