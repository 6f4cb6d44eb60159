version: 1
about: It pours lava into a basin, and none where that would run out.
field: [-1, 62, -3, 9, 67, 3]
setup: [setblock 3 63 0 air]
items: [lava_bucket, lava_bucket]
steps:
  - do:
      type: build
      shapes:
        - {shape: box, from: [3, 63, 0], to: [3, 63, 0], block: lava}
        - {shape: box, from: [7, 64, 0], to: [7, 64, 0], block: lava}
    expect: {ok: false, reason: hazard, says: 'at 7 64 0, lava would run out'}
  - check: {blocks: [3 63 0 lava]}
changes: [[3, 63, 0]]
yields: {lava_bucket: -1, bucket: 1}
