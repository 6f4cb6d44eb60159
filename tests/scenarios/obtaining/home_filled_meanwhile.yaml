version: 1
about: It looks into its home chest again before it goes out or gives up, and says what it took and used up.
variants:
  before_it_goes_out: {item: iron_chestplate, from: iron_ingot, each: 8, yields: {iron_ingot: 16, iron_chestplate: 1}}
  before_it_gives_up: {item: blaze_powder, from: blaze_rod, each: 1, yields: {blaze_rod: 23, blaze_powder: 2}}
room: [-8, 64, -4, 8, 68, 4]
setup: [setblock -7 64 0 chest, setblock 2 64 0 crafting_table]
items: [dirt]
steps:
  - do: {type: home, x: -7, y: 64, z: 0}
  - do: {type: deposit, x: -7, y: 64, z: 0, item: dirt}
  - run: item replace block -7 64 0 container.5 with $from 24
  - do: {type: obtain, item: $item}
    expect: {broken: {}, says: "it took $each $from from the chest at -7 64 0; it used up $each $from"}
  - do: {type: home, clear: true}
yields: $yields
tick_limit: 300
