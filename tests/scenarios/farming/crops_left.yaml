version: 1
about: It leaves crops that are protected or sealed in, and says so.
room: [-2, 63, -3, 9, 68, 3]
setup:
  - fill 5 63 -1 7 65 1 glass
  - setblock 6 63 0 farmland[moisture=7]
  - setblock 6 64 0 wheat[age=7]
  - setblock 3 63 0 water
  - fill 2 63 1 2 63 2 farmland[moisture=7]
  - fill 2 64 1 2 64 2 wheat[age=7]
steps:
  - do: {type: protect, name: seedbed, from: [2, 64, 2], to: [2, 64, 2]}
  - do: {type: harvest}
    expect: {broken: {wheat: 1}, result: {left: {protected: 1, out of reach: 1}}}
  - do: {type: harvest, radius: 3}
    expect: {ok: false, reason: protected, says: 2 64 2}
  - do: {type: unprotect, name: seedbed}
changes: [[2, 64, 1]]
yields: {wheat: 1, wheat_seeds: [0, 3]}
