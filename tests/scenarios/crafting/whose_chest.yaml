version: 1
about: It crafts from a chest beside it and names that chest, unless it is protected or remembered without use.
parameters:
  placed:
    - do: {type: place, item: chest, x: 2, y: 64, z: 0}
  found:
    - run: setblock 2 64 0 chest
  protect: {do: {type: protect, name: vault, from: [2, 64, 0], to: [2, 64, 0]}}
  unprotect: {do: {type: unprotect, name: vault}}
  forget: {do: {type: forget, name: vault}}
  before: []
  after: []
  chests: 0
  took:
    says: it took 1 diamond_block from the chest at 2 64 0
    result:
      drawnOn: [{at: [2, 64, 0], block: "minecraft:chest", items: {"minecraft:diamond_block": 1}}]
      usedUp: {"minecraft:diamond_block": 1}
  spent: {diamond_block: 1, diamond_chestplate: 1, diamond: 1, chest: $chests}
  left: {diamond_block: 2, chest: $chests}
variants:
  its_own: {chest: $placed, chests: -1, expect: $took, yields: $spent}
  offered_in_a_protected_box:
    chest: $found
    before: [$protect, {do: {type: remember, name: vault, x: 2, y: 64, z: 0, use: true}}]
    after: [$unprotect, $forget]
    expect: $took
    yields: $spent
  older_than_the_record: {chest: $found, expect: $took, yields: $spent}
  protected:
    chest: $placed
    chests: -1
    before: [$protect]
    after: [$unprotect]
    expect: {ok: false, reason: missing_items, says: in a protected box}
    yields: $left
  remembered_without_use:
    chest: $placed
    chests: -1
    before: [{do: {type: remember, name: vault, x: 2, y: 64, z: 0, use: false}}]
    after: [$forget]
    expect: {ok: false, reason: missing_items, says: remembered without}
    yields: $left
room: [-2, 64, -2, 2, 67, 2]
setup: [setblock -2 64 0 crafting_table]
items: [chest]
steps:
  - $chest
  - run: item replace block 2 64 0 container.0 with diamond_block 2
  - $before
  - do: {type: craft, item: diamond_chestplate}
    expect: $expect
  - $after
changes: [[2, 64, 0]]
yields: $yields
