version: 1
about: A second box of the same name does not lift the first.
field: [-2, 64, -2, 12, 66, 6]
items: [dirt]
steps:
  - do: {type: protect, name: house, from: [4, 64, 0], to: [6, 66, 2]}
  - do: {type: protect, name: house, from: [6, 66, 2], to: [4, 64, 0]}
  - do: {type: protect, name: house, from: [9, 64, 0], to: [11, 66, 2]}
    expect: {ok: false, reason: occupied, says: from 4 64 0 to 6 66 2}
  - do: {type: build, shapes: [{shape: box, from: [5, 64, 1], to: [5, 64, 1], block: dirt}]}
    expect: {ok: false, reason: protected}
  - do: {type: unprotect, name: house}
