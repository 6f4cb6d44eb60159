version: 1
about: From a furnace that it loaded it takes back only what came of that, and it breaks none that holds more.
parameters: {before: [], after: [], ingots: 0}
variants:
  protected:
    output: netherite_scrap 5
    before: [{do: {type: protect, name: forge, from: [-4, 64, -4], to: [4, 68, 4]}}]
    after: [{do: {type: unprotect, name: forge}}, {do: {type: obtain, item: stick, count: 4}}]
    left: {netherite_scrap: 5}
    yields: {netherite_scrap: 5, raw_iron: -8, coal: -1, furnace: -1, oak_planks: -2, stick: 4}
  swapped:
    output: netherite_scrap 5
    left: {netherite_scrap: 5}
    yields: {netherite_scrap: 5, raw_iron: -8, coal: -1, furnace: -1, oak_planks: -2, stick: 4}
  added_to:
    output: iron_ingot 20
    ingots: 8
    left: {iron_ingot: 12}
    yields: {iron_ingot: 20, raw_iron: -8, coal: -1, furnace: -1, oak_planks: -2, stick: 4}
room: [0, 64, 0, 1, 65, 0]
items: [raw_iron 8, coal, furnace, wooden_pickaxe, oak_planks 2]
steps:
  - start: {type: obtain, item: iron_ingot, count: 8}
  - until: {holds: {raw_iron: 0, coal: 0}}
  - ticks: 4
  - do: {type: stop}
  - finish: {ok: false, reason: stopped}
  - run: item replace block 1 64 0 container.0 with air
  - run: item replace block 1 64 0 container.2 with $output
  - $before
  - do: {type: obtain, item: stick, count: 4}
    expect: {broken: {}}
  - $after
  - check: {holds: {iron_ingot: $ingots, netherite_scrap: 0}, stored: {1 64 0: $left}}
changes: [[1, 64, 0]]
yields: $yields
