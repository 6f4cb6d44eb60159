version: 1
about: Before it digs out what holds up gravel, it leaves the column. With nowhere to go it refuses.
variants:
  room_to_step_aside:
    room: [-2, 64, -2, 2, 70, 2]
    outcome: {broken: {stone: 1}}
    after: ["0 64 0 gravel", "0 65 0 gravel", "0 66 0 gravel", "0 67 0 air"]
    changes: [[0, 64, 0, 0, 69, 0]]
    yields: {cobblestone: 1}
  no_room:
    room: [0, 64, 0, 0, 70, 0]
    outcome: {ok: false, says: gravel}
    after: ["0 66 0 stone"]
    changes: []
    yields: {}
room: $room
setup:
  - setblock 0 66 0 stone
  - fill 0 67 0 0 69 0 gravel
items: [iron_pickaxe]
steps:
  - do: {type: mine, x: 0, y: 66, z: 0}
    expect: $outcome
  - ticks: 60
  - check: {blocks: $after}
changes: $changes
yields: $yields
