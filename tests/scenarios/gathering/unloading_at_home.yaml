version: 1
about: When it is full it unloads at home and carries on. With no home it stops, and says so.
variants:
  home:
    first: [{do: {type: home, x: -2, y: 64, z: 0}}]
    outcome: {ok: true}
    yields: {coal: 2}
  no_home:
    first: []
    outcome: {ok: false, reason: inventory_full, says: home, broken: {}}
    yields: {}
room: [-2, 64, -1, 12, 66, 1]
setup: [setblock -2 64 0 chest, fill 12 64 0 12 65 0 coal_ore]
items: [stone_pickaxe, sand, sand, sand, sand, sand, sand, sand, sand, sand, sand, sand, sand, sand, sand, sand, sand, sand,
  sand, sand, sand, sand, sand, sand, sand, sand, sand]
steps:
  - $first
  - do: {type: gather, block: coal_ore, count: 2}
    expect: $outcome
  - do: {type: home, clear: true}
    expect: {ok: null}
changes: [[12, 64, 0, 12, 65, 0]]
yields: $yields
