version: 1
about: A solid block over either half of a chest, or against a shulker box, keeps it shut. Glass does not.
room: [-2, 64, -3, 3, 67, 3]
setup:
  - setblock 2 64 0 chest
  - setblock 2 65 0 stone
  - setblock 0 64 2 chest[facing=north,type=left]
  - setblock 1 64 2 chest[facing=north,type=right]
  - setblock 1 65 2 oak_planks
  - setblock -2 64 0 shulker_box
  - setblock -2 65 0 stone
  - setblock 0 64 -2 barrel
  - setblock 0 65 -2 stone
items: [dirt 12]
steps:
  - do: {type: deposit, x: 2, y: 64, z: 0, item: dirt, count: 10}
    expect: {ok: false, reason: lid_blocked, says: lid.*blocked by stone at 2 65 0, lost: {}}
  - do: {type: inspect, x: 0, y: 64, z: 2}
    expect: {ok: false, reason: lid_blocked, says: oak_planks at 1 65 2}
  - do: {type: withdraw, x: -2, y: 64, z: 0}
    expect: {ok: false, reason: lid_blocked}
  - run: setblock 2 65 0 glass
  - do: {type: deposit, x: 2, y: 64, z: 0, item: dirt, count: 10}
  - do: {type: deposit, x: 0, y: 64, z: -2, item: dirt}
  - check: {stored: {2 64 0: {dirt: 10}, 0 64 -2: {dirt: 2}}}
changes: [[2, 65, 0]]
