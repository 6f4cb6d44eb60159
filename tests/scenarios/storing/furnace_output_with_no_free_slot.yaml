version: 1
about: What does not fit in the agent stays where it is, whether no slot is free or only part of one.
room: [-2, 64, -2, 2, 66, 2]
setup:
  - setblock 2 64 0 furnace
  - item replace block 2 64 0 container.2 with iron_ingot 5
items: [
  dirt 64, dirt 64, dirt 64, dirt 64, dirt 64, dirt 64, dirt 64, dirt 64, dirt 64,
  dirt 64, dirt 64, dirt 64, dirt 64, dirt 64, dirt 64, dirt 64, dirt 64, dirt 64,
  dirt 64, dirt 64, dirt 64, dirt 64, dirt 64, dirt 64, dirt 64, dirt 64, dirt 64]
steps:
  - do: {type: withdraw, x: 2, y: 64, z: 0, item: iron_ingot, count: 1}
    expect: {ok: false, reason: inventory_full, says: withdrew 0 iron_ingot.*inventory is full, result: {moved: 0}}
  - run: item replace entity @e[type=aimc:agent] container.3 with iron_ingot[custom_name='"Mine"']
  - do: {type: withdraw, x: 2, y: 64, z: 0}
    expect: {ok: false, reason: inventory_full, result: {moved: 0}}
  - run: item replace entity @e[type=aimc:agent] container.3 with iron_ingot 62
  - do: {type: withdraw, x: 2, y: 64, z: 0}
    expect: {ok: false, reason: inventory_full, says: 3 iron_ingot stays, gained: {iron_ingot: 2}}
  - check: {stored: {2 64 0: {iron_ingot: 3}}, ground: {}}
yields: {dirt: -64, iron_ingot: 62}
