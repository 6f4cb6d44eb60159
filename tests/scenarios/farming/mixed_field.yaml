version: 1
about: It comes down from a ledge, reaps what is ripe and replants it, and the rest of the field stays as it was.
room: [-2, 63, -3, 10, 69, 4]
setup:
  - fill -2 64 -3 0 65 4 stone
  - fill 1 64 -3 1 64 -3 stone
  - fill 1 63 -2 9 63 2 farmland[moisture=7]
  - setblock 5 63 0 water
  - fill 1 64 -2 9 64 -2 wheat[age=7]
  - fill 2 64 -1 3 64 -1 carrots[age=7]
  - setblock 8 64 1 potatoes[age=7]
  - setblock 9 64 2 beetroots[age=3]
  - fill 2 64 2 4 64 2 beetroots[age=0]
agent: [0.5, 66, 0.5]
steps:
  - do: {type: harvest, crop: carrot}
    expect: {broken: {carrots: 2}, placed: {carrots: 2}}
  - do: {type: harvest}
    expect:
      says: 'left 5 .*: not ripe'
      broken: {wheat: 9, potatoes: 1, beetroots: 1}
      placed: {wheat: 9, potatoes: 1, beetroots: 1}
  - check: {holds: {wheat: 9, beetroot: 1}, ground: {}, blocks: [1 64 -2 wheat, 9 64 2 beetroots, 2 64 2 beetroots]}
  - do: {type: harvest, crop: stone}
    expect: {ok: false, reason: not_a_crop}
changes: [[1, 64, -2, 9, 64, 2]]
yields: {wheat: 9, wheat_seeds: [0, 27], carrot: [2, 8], potato: [1, 4], poisonous_potato: [0, 1], beetroot: 1,
         beetroot_seeds: [0, 3]}
