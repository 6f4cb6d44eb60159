version: 1
about: It walks to a place, steps out of it if need be, and puts a block there. What cannot be done is explained.
room: [-1, 64, -1, 9, 68, 1]
items: [dirt 2]
steps:
  - do: {type: place, x: 0, y: 64, z: 0, item: dirt}
    expect: {placed: {dirt: 1}, lost: {dirt: 1}}
  - do: {type: place, x: 0, y: 64, z: 0, item: dirt}
    expect: {ok: false, reason: occupied}
  - do: {type: place, x: 4, y: 66, z: 0, item: dirt}
    expect: {ok: false, reason: no_support}
  - do: {type: place, x: 4, y: 64, z: 0, item: stone}
    expect: {ok: false, reason: no_item}
  - do: {type: place, x: 9, y: 64, z: 0, item: dirt}
  - check: {blocks: [0 64 0 dirt, 9 64 0 dirt]}
changes: [[0, 64, 0], [9, 64, 0]]
yields: {dirt: -2}
