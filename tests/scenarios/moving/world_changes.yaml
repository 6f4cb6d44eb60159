version: 1
about: When its way is shut or its floor taken, it finds another.
variants:
  wall: {change: fill 14 64 -2 14 67 1 stone}
  hole: {change: fill 14 57 -2 16 63 1 air}
  lava: {change: fill 14 63 -2 16 63 1 lava}
room: [0, 57, -2, 20, 67, 3]
steps:
  - start: {type: goto, x: 20, y: 64, z: 0}
  - until: {x: [9, 11]}
  - run: $change
  - finish: {ok: true}
  - check: {at: [20, 64, 0]}
changes: [[14, 57, -2, 16, 67, 1]]
