# The map
format: 1
title: Submarines pass a hostile strait
description: Other ships still need their side to hold the Isle.
add:
  units:
    submarine: {slips_through: The Narrows}
