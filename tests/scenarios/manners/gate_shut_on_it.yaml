version: 1
about: It walks out of a gate that has been shut on it, and leaves that shut.
room: [-2, 64, -2, 10, 67, 2]
setup:
  - fill 4 64 -2 4 64 2 oak_fence
  - setblock 4 64 0 oak_fence_gate[facing=east]
agent: [4.5, 64, 0.5]
steps:
  - do: {type: goto, x: 8, y: 64, z: 0}
