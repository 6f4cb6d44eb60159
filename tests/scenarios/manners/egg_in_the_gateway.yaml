version: 1
about: It goes all the way into a pen for an egg that it could reach from the gateway, and shuts the gate behind it.
field: [-2, 64, -4, 12, 66, 4]
setup:
  - fill 3 64 -2 7 64 2 oak_fence
  - fill 4 64 -1 6 64 1 air
  - setblock 3 64 0 oak_fence_gate[facing=east]
  - summon chicken 6 64 1
  - summon chicken 6 64 -1
  - summon chicken 6 64 0
  - 'summon item 4.3 64 0.5 {Item:{id:"minecraft:egg",count:1}}'
steps:
  - do: {type: collect}
    expect: {gained: {egg: 1}}
  - check: {blocks: ["3 64 0 oak_fence_gate[open=false]"], x: [4, 7]}
  - ticks: 400
  - run: execute if entity @e[type=chicken]
  - do: {type: goto, x: 0, y: 64, z: 0}
  - check: {blocks: ["3 64 0 oak_fence_gate[open=false]"]}
