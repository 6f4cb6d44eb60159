version: 1
about: With `to` it adds that many to a chest, in several loads if need be, and takes none of them from that chest.
parameters: {expect: {}, topUp: false}
variants:
  more: {item: stick, count: 8, items: [oak_planks 4], stored: {stick: 72}, yields: {stick: 8, oak_planks: -4}}
  top_up: {item: stick, count: 68, topUp: true, items: [oak_planks 4], stored: {stick: 68}, yields: {stick: 4, oak_planks: -2}}
  enough: {item: stick, count: 9, topUp: true, items: [stick], stored: {stick: 64}, yields: {}}
  any_wood: {item: wood, count: 3, items: [oak_log 2, birch_log], stored: {oak_log: 2, birch_log: 1, stick: 64}, yields: {}}
  loads:
    item: wooden_shovel
    count: 14
    items: [oak_planks 14, stick 28]
    stored: {wooden_shovel: 14, stick: 64}
    yields: {wooden_shovel: 14, oak_planks: -14, stick: -28}
  a_part:
    item: blaze_powder
    count: 4
    items: [blaze_powder 3]
    expect: {ok: false, says: "put 3 blaze_powder in the container at -7 64 0, but 1 blaze_powder is still to come"}
    stored: {blaze_powder: 3, stick: 64}
    yields: {}
room: [-8, 64, -4, 4, 68, 4]
setup: [setblock -7 64 0 chest, setblock 2 64 0 crafting_table, item replace block -7 64 0 container.0 with stick 64]
items: $items
steps:
  - do: {type: home, x: -7, y: 64, z: 0}
  - do: {type: obtain, item: $item, count: $count, to: home, topUp: $topUp}
    expect: $expect
  - do: {type: home, clear: true}
  - check: {stored: {-7 64 0: $stored}}
yields: $yields
