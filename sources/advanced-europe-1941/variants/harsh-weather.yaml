title: Harsh weather
description: Winter hampers aircraft, and the spring mud stops tanks.
add:
  standing:
    winter-storms:
      clause: season.harsh-weather
      title: Winter storms
      while: {season: Winter}
      apply: [{strength: -1, units: [fighter, bomber], on: attack}]
      ours: The rule set only floats these two ideas; the numbers are ours.
    spring-mud:
      clause: season.harsh-weather
      title: Spring mud
      while: {season: Spring, from: round 2}
      apply: [{forbid: blitz, units: tank, in: {original_land_of: Soviet Union}}]
