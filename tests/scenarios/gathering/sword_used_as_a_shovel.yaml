version: 1
about: It puts its sword away to dig dirt.
room: [-2, 64, -3, 5, 67, 3]
setup:
  - fill 3 64 -2 3 64 2 dirt
items: [iron_sword]
steps:
  - do: {type: equip, item: iron_sword}
  - do: {type: gather, block: dirt, count: 5}
  - check: {holds: {dirt: 5}, wear: {iron_sword: 0}}
changes: [[3, 64, -2, 3, 64, 2]]
yields: {dirt: 5}
