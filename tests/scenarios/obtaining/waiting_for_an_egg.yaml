version: 1
about: It stays with a chicken until that lays.
room: [-2, 64, -2, 4, 67, 2]
tick_limit: 13000
setup:
  - summon chicken 3 64 0
items: []
steps:
  - do: {type: obtain, item: egg}
yields: {egg: 1}
