version: 1
about: Hurt by a fall, it eats what is wholesome, keeps the bowl, and walks on.
room: [-2, 64, -2, 12, 76, 2]
items: [rotten_flesh 4, golden_apple, mushroom_stew, spider_eye]
harm: 7
yields: {mushroom_stew: -1, bowl: 1}
steps:
  - start: {type: goto, x: 10, y: 64, z: 0}
  - run: tp @e[type=aimc:agent] 0.5 74 0.5
  - finish: {lost: {mushroom_stew: 1}}
  - check: {health: [19, 20], at: [10, 64, 0]}
