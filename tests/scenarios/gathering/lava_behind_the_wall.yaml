version: 1
about: It plugs the hole where an ore held back a fluid that it can see. With nothing to plug it, it leaves an ore at lava and says why.
parameters: {fluid: lava}
variants:
  sealed: &sealed
    items: [stone_pickaxe, cobblestone 8]
    outcome: {broken: {iron_ore: 1}, placed: {cobblestone: 1}}
    after: cobblestone
    yields: {raw_iron: 1, cobblestone: -1}
  water: {<<: *sealed, fluid: water}
  no_blocks:
    items: [stone_pickaxe]
    outcome: {ok: false, reason: hazard, says: '3 64 0.*lava'}
    after: iron_ore
    yields: {}
room: [0, 64, 0, 4, 65, 0]
setup:
  - fill 3 65 0 4 65 0 barrier
  - setblock 3 64 0 iron_ore
  - setblock 4 64 0 $fluid
items: $items
steps:
  - do: {type: gather, block: iron_ore, count: 1}
    expect: $outcome
  - ticks: 60
  - check: {blocks: [3 64 0 $after, 2 64 0 air]}
changes: [[3, 64, 0]]
yields: $yields
