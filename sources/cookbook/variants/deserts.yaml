# The map
format: 1
title: Some units cannot enter some ground
description: Artillery may not enter the Ford.
add:
  terrain:
    desert: {in: Ford, barred: artillery}
