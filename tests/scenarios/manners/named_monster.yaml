version: 1
about: Neither `attack` nor `guard` hurts a monster that someone has named, nor a villager, a golem or a pet.
room: [-6, 64, -6, 8, 67, 6]
setup:
  - "summon zombie 3 64 0 {NoAI:1b,CustomName:'\"Rob\"'}"
  - summon villager 2 64 2 {NoAI:1b}
  - summon iron_golem -3 64 3 {NoAI:1b}
  - summon wolf -2 64 -2 {NoAI:1b}
items: [iron_sword]
steps:
  - do: {type: attack}
    expect: {says: left 1 that may be someone}
  - start: {type: guard, x: 0, y: 64, z: 0}
  - ticks: 100
  - do: {type: stop}
  - finish: {ok: false, reason: stopped}
  - check: {mobs: {zombie: [20]}, wear: {iron_sword: 0}}
