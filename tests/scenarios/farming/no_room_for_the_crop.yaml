version: 1
about: With one free slot, either the wheat or its seed would spill, so the plant stays.
room: [-2, 63, -2, 4, 67, 2]
setup: ['setblock 2 63 0 farmland[moisture=7]', 'setblock 2 64 0 wheat[age=7]', setblock 3 63 0 water]
items: [stick, stick, stick, stick, stick, stick, stick, stick, stick, stick, stick, stick, stick, stick, stick, stick,
        stick, stick, stick, stick, stick, stick, stick, stick, stick, stick]
steps:
  - do: {type: harvest}
    expect: {ok: false, reason: inventory_full, broken: {}}
