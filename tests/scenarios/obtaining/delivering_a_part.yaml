version: 1
about: With too little for the order, it makes and hands over what it can, and says so.
room: [-2, 64, -2, 22, 74, 2]
rules: {allowAttacking: false}
owner: [20.5, 64, 0.5]
setup:
  - setblock 0 64 2 furnace
items: [beef 4, coal]
steps:
  - start: {type: obtain, item: cooked_beef, count: 8, deliver: true}
  - finish: {ok: false, says: "^handed over 4 cooked_beef, but it still lacks 4 cooked_beef", lost: {beef: 4, coal: 1, cooked_beef: 4}}
  - check: {holds: {cooked_beef: 0}}
changes: [[0, 64, 2]]
yields: {beef: -4, coal: -1}
tick_limit: 2400
