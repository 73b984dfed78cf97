# Each power's own units
format: 1
base: cookbook
title: One power burns what others capture
description: A factory is destroyed when Red takes its territory.
add:
  powers:
    Red: {razes: true}
