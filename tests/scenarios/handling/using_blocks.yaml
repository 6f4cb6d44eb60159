version: 1
about: It walks to a block and right-clicks it, and the result says what changed.
room: [-2, 62, -3, 12, 67, 3]
setup:
  - setblock 9 63 0 water
  - setblock 0 63 2 dirt
  - setblock 10 64 2 iron_trapdoor
  - setblock 11 64 2 lever[face=floor]
items: [bucket, iron_hoe, wheat_seeds 3]
steps:
  - do: {type: use, x: 9, y: 63, z: 0, item: bucket}
    expect: {gained: {water_bucket: 1}, lost: {bucket: 1}, says: water at 9 63 0 is now air}
  - do: {type: use, x: 11, y: 64, z: 2}
    expect: {says: iron_trapdoor at 10 64 2 now has open=true}
  - do: {type: use, x: 0, y: 63, z: 2, item: iron_hoe}
  - do: {type: use, x: 0, y: 64, z: 2, item: wheat_seeds}
  - check: {blocks: [0 63 2 farmland, 0 64 2 wheat], wear: {iron_hoe: 1}}
  - do: {type: use, x: 9, y: 63, z: 0, item: water_bucket}
  - do: {type: use, x: 3, y: 63, z: 0, item: iron_hoe}
    expect: {ok: false, reason: no_effect, says: iron_hoe on stone at 3 63 0 does nothing}
  - do: {type: use, x: 3, y: 63, z: 0, item: shears}
    expect: {ok: false, reason: no_item}
  - do: {type: drop, item: wheat_seeds, count: 1}
  - check: {holds: {bucket: 1, wheat_seeds: 1}, ground: {wheat_seeds: 1}, blocks: [9 63 0 water]}
changes: [[0, 63, 2], [0, 64, 2], [10, 64, 2], [11, 64, 2]]
yields: {wheat_seeds: -1}
