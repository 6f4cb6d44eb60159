version: 1
about: Sent at an archer beyond water or a pit, it swims, walks round or shoots, and wins.
parameters: {mob: skeleton, gap: water, harm: 0, extra: []}
variants:
  deep_water_with_a_shield: {kit: [iron_sword, shield], harm: 9}
  deep_water_and_a_stray: {mob: stray, kit: [iron_sword, shield], harm: 9}
  deep_water_with_a_bow: {kit: [iron_sword, shield, bow, arrow 16], harm: 5}
  a_pit_with_a_bow: {gap: air, kit: [iron_sword, shield, bow, arrow 16], harm: 5}
  a_pit_with_a_bridge: {gap: air, kit: [iron_sword, shield], harm: 5, extra: [fill 2 63 3 9 63 5 stone]}
room: [-3, 59, -5, 14, 67, 5]
setup:
  - fill 2 59 -5 9 63 5 $gap
  # The fence keeps it from walking into the gap.
  - fill 10 64 -1 12 64 1 oak_fence
  - setblock 11 64 0 air
  - $extra
items: $kit
harm: $harm
steps:
  - ticks: 25
  - run: summon $mob 11.5 64 0.5
  - do: {type: attack}
    expect: {says: killed 1}
yields: {bone: [0, 2], arrow: [-8, 2], tipped_arrow: [0, 1], bow: [0, 1]}
