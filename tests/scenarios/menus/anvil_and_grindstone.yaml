version: 1
about: The experience from a grindstone pays for mending at an anvil. An action that fails hands everything back.
room: [-6, 64, -6, 6, 68, 6]
setup:
  - setblock 5 64 5 anvil
  - setblock -5 64 5 grindstone[face=floor]
items: ["iron_pickaxe[damage=100]", iron_ingot 5, "iron_sword[enchantments={sharpness:5}]"]
changes: [[5, 64, 5]]
steps:
  - do: {type: menu, x: 5, y: 64, z: 5, actions: [{put: iron_pickaxe}, {put: iron_ingot}, {take: 2}]}
    expect: {ok: false, says: "actions.2. did nothing.* levels", result: {numbers: [2]}}
  - check: {holds: {iron_ingot: 5}, wear: {iron_pickaxe: 100}}
  - do: {type: menu, x: -5, y: 64, z: 5, actions: [{put: iron_sword}, {take: 2}]}
  - do: {type: menu, x: 5, y: 64, z: 5, actions: [{put: iron_pickaxe}, {put: iron_ingot}, {take: 2}]}
  - check: {wear: {iron_pickaxe: 0}}
  - do: {type: menu, x: 0, y: 63, z: 0}
    expect: {ok: false, says: no menu}
yields: {iron_ingot: -2}
