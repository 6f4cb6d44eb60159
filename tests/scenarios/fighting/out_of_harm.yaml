version: 1
about: It gets out of what appears around it, and then does its task.
variants:
  fire: {danger: setblock 0 64 0 fire}
  lava: {danger: setblock 0 63 0 lava}
  gravel: {danger: fill 0 64 0 0 65 0 gravel}
room: [-4, 61, -4, 8, 67, 4]
setup: [setblock -2 63 0 water]
harm: 16
changes: [[0, 63, 0, 0, 65, 0]]
steps:
  - run: $danger
  - ticks: 100
  - do: {type: goto, x: 6, y: 64, z: 0}
