title: Soviet truce
description: The Soviet Union may not attack in the first round, which helps the Axis.
add:
  standing:
    soviet-truce:
      clause: tactics.soviet-truce
      while: {until: round 1}
      apply: [{forbid: attack, for: Soviet Union}]
