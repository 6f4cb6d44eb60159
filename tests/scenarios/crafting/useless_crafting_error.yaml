version: 1
about: It says just what is missing, or that there is no recipe, and uses nothing up.
room: [-2, 64, -2, 2, 67, 2]
setup: [setblock 2 64 0 crafting_table]
items: [cherry_planks 4, flint]
steps:
  - do: {type: craft, item: fletching_table}
    expect: {ok: false, says: 'missing 1 flint$'}
  - do: {type: craft, item: oak_log}
    expect: {ok: false, reason: no_recipe}
