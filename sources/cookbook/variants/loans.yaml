# Money and resources
format: 1
title: A power borrows, and pays interest
description: Blue may borrow 20 once, and then collects 3 less in each turn.
add:
  events:
    war-loan:
      offered_to: Blue
      do: [{money: 20, for: Blue}, {apply: {income: -3, for: Blue}, lasts: game}]
