version: 1
about: Recipes that undo each other neither loop nor eat what was asked for.
room: [-2, 64, -2, 2, 67, 2]
setup: [setblock 2 64 0 crafting_table]
steps:
  - do: {type: craft, item: iron_block}
    expect: {ok: false, says: 'missing 9 iron_ingot$'}
  - run: item replace entity @e[type=aimc:agent] container.0 with iron_block
  - do: {type: craft, item: iron_nugget, count: 9}
  - check: {holds: {iron_nugget: 9, iron_ingot: 8}}
  - do: {type: craft, item: iron_ingot}
  - check: {holds: {iron_nugget: 0, iron_ingot: 9}}
yields: {iron_ingot: 9}
