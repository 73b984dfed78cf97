# How units fight
format: 1
title: A gun has a few good shots at certain aircraft
description: Each gun fires at two bombers at most, and hits on 2.
add:
  units:
    heavy flak: {based_on: anti-aircraft gun, cost: 6, anti_air: 2, shots: 2, targets: bomber}
