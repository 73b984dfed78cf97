# How units fight
format: 1
title: A unit fires at tanks before the battle
description: It gets one shot at a tank, and then fights as usual.
add:
  units:
    anti-tank gun: {based_on: artillery, attack: 1, supports: [], opening_fire: {strength: 2, at: tank}}
