version: 1
about: A door or a gate is shut again, however the task that opened it ends, and the agent can go on from there.
parameters:
  gate: ["setblock 4 64 0 oak_fence_gate[facing=east]", setblock 4 65 0 air]
  door: ["setblock 4 64 0 oak_door[facing=east,half=lower]", "setblock 4 65 0 oak_door[facing=east,half=upper]"]
  way: $gate
  block: oak_fence_gate
  stop: [{run: agent stop}, {finish: {ok: false, reason: stopped}}]
  ending: $stop
variants:
  stopped_before_a_gate: {after: 1}
  stopped_in_a_gate: {after: 5}
  stopped_past_a_gate: {after: 9}
  stopped_in_a_door: {after: 5, way: $door, block: oak_door}
  replaced:
    after: 5
    ending: [{start: {type: craft, item: stick, wait: false}}, {finish: {ok: false}}, {finish: {}}]
  suspended:
    after: 5
    ending:
      - start: {type: guard, cutIn: true, x: 1, y: 64, z: 0}
      - ticks: 80
      - check: {blocks: ["4 64 0 oak_fence_gate[open=false]"], at: [1, 64, 0]}
      - do: {type: stop}
      - finish: {ok: false}
      - finish: {ok: false}
room: [-2, 64, -2, 10, 67, 2]
setup:
  - fill 4 64 -2 4 67 2 oak_planks
  - $way
items: [oak_planks 2]
steps:
  - start: {type: goto, x: 8, y: 64, z: 0}
  - until: {blocks: ["4 64 0 $block[open=true]"]}
    every: 1
  - ticks: $after
  - $ending
  - check: {blocks: ["4 64 0 $block[open=false]"]}
  - do: {type: goto, x: 9, y: 64, z: 0}
  - check: {blocks: ["4 64 0 $block[open=false]"]}
yields: {oak_planks: [-2, 0], stick: [0, 4]}
