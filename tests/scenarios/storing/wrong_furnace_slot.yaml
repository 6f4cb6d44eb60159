version: 1
about: Only the output is collected, each item goes to its own slot, and another's work is left alone.
room: [-2, 64, -2, 2, 66, 2]
setup:
  # A smoker cannot cook ore, so the slots stay as they are.
  - setblock 2 64 0 smoker
  - item replace block 2 64 0 container.0 with raw_iron 4
  - item replace block 2 64 0 container.1 with coal 3
  - item replace block 2 64 0 container.2 with iron_ingot 2
  - setblock -2 64 0 furnace
  - setblock 0 64 2 furnace
items: [wooden_pickaxe, beef 2, coal 5, oak_log 3, diamond, bookshelf]
steps:
  - do: {type: withdraw, x: 2, y: 64, z: 0}
    expect: {gained: {iron_ingot: 2}}
  - do: {type: smelt, x: 2, y: 64, z: 0, item: beef}
    expect: {ok: false, reason: occupied, says: 4 raw_iron, lost: {}}
  - do: {type: smelt, x: 2, y: 64, z: 0, item: oak_log}
    expect: {ok: false, reason: no_recipe}
  - do: {type: deposit, x: -2, y: 64, z: 0, item: wooden_pickaxe}
    expect: {ok: false, reason: not_accepted, lost: {}}
  - do: {type: deposit, x: -2, y: 64, z: 0, item: coal}
  - do: {type: inspect, x: -2, y: 64, z: 0}
    expect: {says: holds 5 coal as fuel$}
  - do: {type: deposit, x: 0, y: 64, z: 2, item: oak_log}
  - do: {type: inspect, x: 0, y: 64, z: 2}
    expect: {says: holds 3 oak_log as input$}
  - do: {type: smelt, x: 0, y: 64, z: 2, item: oak_log}
    expect: {ok: false, reason: no_fuel, lost: {}}
