version: 1
about: It milks a penned cow only once the pen is offered.
room: [-2, 64, -4, 10, 68, 4]
setup:
  - fill 4 64 -2 8 64 2 oak_fence
  - fill 5 64 -1 7 64 1 air
  - summon cow 5 64 0 {NoAI:1b}
tick_limit: 6000
items: [bucket]
steps:
  - do: {type: obtain, item: milk_bucket}
    expect: {ok: false, reason: unobtainable}
  - do: {type: remember, name: pen, x: 4, y: 64, z: 0, use: true}
  - do: {type: obtain, item: milk_bucket}
  - do: {type: forget, name: pen}
yields: {bucket: -1, milk_bucket: 1}
