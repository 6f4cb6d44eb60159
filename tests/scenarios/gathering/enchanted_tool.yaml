version: 1
about: It puts an enchanted pickaxe away with a few uses left.
room: [0, 64, -2, 2, 66, 2]
setup: [fill 2 64 -2 2 64 2 coal_ore]
items: ["iron_pickaxe[damage=244,enchantments={efficiency:1}]"]
steps:
  - do: {type: gather, block: coal_ore, count: 5}
    expect: {ok: false, reason: wrong_tool, broken: {coal_ore: 2}}
  - check: {wear: {iron_pickaxe: 246}}
changes: [[2, 64, -2, 2, 64, 2]]
yields: {coal: 2}
