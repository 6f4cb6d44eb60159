version: 1
about: It breaks a long fall with a bucket of water, whether it meant to fall or not, and takes the water back.
variants:
  planned: {fall: [{do: {type: goto, x: 3, y: 64, z: 0}}]}
  thrown: {fall: [{run: "tp @e[type=aimc:agent] 3 100 0"}, {ticks: 60}]}
room: [0, 64, -1, 4, 103, 1]
setup: [fill 0 64 0 0 77 0 stone]
agent: [0.5, 78, 0.5]
items: [water_bucket]
steps:
  - $fall
  - check: {at: [3, 64, 0], holds: {water_bucket: 1}}
