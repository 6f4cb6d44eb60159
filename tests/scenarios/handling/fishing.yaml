version: 1
about: It fishes from the bank, by order and for obtain.
field: [-4, 61, -6, 14, 70, 6]
tick_limit: 20000
setup:
  - fill 5 62 -4 12 63 4 water
items: [fishing_rod]
steps:
  - do: {type: fish, count: 1}
    expect: {says: caught}
  - check: {wear: {fishing_rod: 1}, ground: {}}
  - do: {type: obtain, item: cod, count: 2}
yields: {salmon: [0, 20], pufferfish: [0, 20], tropical_fish: [0, 20], lily_pad: [0, 20], leather_boots: [0, 20],
  leather: [0, 20], bone: [0, 20], potion: [0, 20], string: [0, 20], fishing_rod: [0, 20], bowl: [0, 20], stick: [0, 20],
  ink_sac: [0, 20], tripwire_hook: [0, 20], rotten_flesh: [0, 20], name_tag: [0, 20], saddle: [0, 20], bow: [0, 20],
  enchanted_book: [0, 20], nautilus_shell: [0, 20], cod: 2}
