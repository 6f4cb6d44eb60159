version: 1
about: It does not waste an ore on a tool that gets no drop, and names the one that would.
room: [0, 64, 0, 3, 66, 0]
setup: [setblock 3 64 0 iron_ore]
items: [wooden_pickaxe]
steps:
  - do: {type: gather, block: iron, count: 1}
    expect: {ok: false, reason: wrong_tool, says: needs a stone pickaxe or better; I have a wooden}
  - do: {type: mine, x: 3, y: 64, z: 0}
    expect: {ok: false, reason: wrong_tool}
