# How units fight
format: 1
title: A unit strikes first
description: A unit that attacking commandos destroy does not fire back.
add:
  units:
    commando: {based_on: infantry, cost: 5, attack: 2, first_strike: true}
