version: 1
about: It goes round to the face that it is told to click, and picks up what falls.
room: [-2, 64, -3, 10, 67, 3]
setup:
  - setblock 3 64 0 pumpkin
items: [shears, milk_bucket]
steps:
  - do: {type: use, x: 3, y: 64, z: 0, item: shears, face: east}
    expect: {gained: {pumpkin_seeds: 4}}
  - check: {blocks: ["3 64 0 carved_pumpkin[facing=east]"]}
  - do: {type: use, item: milk_bucket}
changes: [[3, 64, 0]]
yields: {pumpkin_seeds: 4, milk_bucket: -1, bucket: 1}
