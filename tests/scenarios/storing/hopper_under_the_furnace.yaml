version: 1
about: A hopper drains the output, and it says so instead of waiting for ever.
room: [-2, 64, -2, 2, 67, 2]
setup:
  - setblock 2 65 0 smoker
  - setblock 2 64 0 hopper[facing=south]
  - setblock 2 64 1 barrel
items: [beef 3, oak_planks 2]
steps:
  - do: {type: smelt, x: 2, y: 65, z: 0, item: beef}
    expect: {ok: false, reason: changed, says: something else took}
  - ticks: 20
  - check: {stored: {2 64 1: {cooked_beef: 3}}}
changes: [[2, 65, 0]]
yields: {beef: -3, cooked_beef: 3, oak_planks: -2}
