version: 1
about: With no slot for the result it uses nothing, and spills nothing.
room: [-2, 64, -2, 2, 67, 2]
items: [oak_log 64, dirt 64, dirt 64, dirt 64, dirt 64, dirt 64, dirt 64, dirt 64, dirt 64, dirt 64, dirt 64, dirt 64, dirt 64,
  dirt 64, dirt 64, dirt 64, dirt 64, dirt 64, dirt 64, dirt 64, dirt 64, dirt 64, dirt 64, dirt 64, dirt 64, dirt 64, dirt 64]
steps:
  - do: {type: craft, item: oak_planks, count: 4}
    expect: {ok: false, reason: inventory_full}
  - check: {ground: {}}
