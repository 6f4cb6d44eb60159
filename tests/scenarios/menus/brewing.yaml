version: 1
about: Two brews on one powder, in a stand of its own, as the one that stands there is in use. A stop loses nothing.
room: [-4, 64, -4, 4, 68, 4]
setup:
  - setblock -3 64 3 barrel
  - setblock 2 64 2 brewing_stand
  - item replace block 2 64 2 container.1 with potion[potion_contents=healing]
items: ["potion[potion_contents=water]", "potion[potion_contents=water]", "potion[potion_contents=water]", nether_wart, magma_cream, blaze_powder, brewing_stand, wooden_pickaxe]
tick_limit: 1500
steps:
  - start: {type: obtain, item: potion_of_fire_resistance, count: 3, queue: true}
  - until: {holds: {potion: 0}}
  - do: {type: stop}
  - finish: {ok: false, reason: stopped}
  - do: {type: obtain, item: potion_of_fire_resistance, count: 3}
  - check: {holds: {potion: 3, brewing_stand: 1}, stored: {2 64 2: {potion: 1}}}
  - do: {type: obtain, item: potion_of_fire_resistance, count: 2, to: [-3, 64, 3]}
  - check: {stored: {-3 64 3: {potion: 2}}}
yields: {nether_wart: -1, magma_cream: -1, blaze_powder: -1}
