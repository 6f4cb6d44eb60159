version: 1
about: It reaps a field only once that is offered, and sows it again.
room: [-6, 62, -6, 10, 68, 6]
setup:
  - fill 4 63 0 6 63 0 farmland[moisture=7]
  - setblock 5 63 1 water
  - fill 4 64 0 6 64 0 potatoes[age=7]
items: []
steps:
  - do: {type: obtain, item: potato}
    expect: {ok: false, reason: unobtainable, says: "`remember` a field"}
  - do: {type: remember, name: field, x: 5, y: 63, z: 0, use: true}
  - do: {type: obtain, item: potato}
  - check: {blocks: [4 64 0 potatoes, "6 64 0 potatoes[age=7]"]}
  - do: {type: forget, name: field}
changes: [[4, 64, 0]]
yields: {potato: [1, 4], poisonous_potato: [0, 1]}
