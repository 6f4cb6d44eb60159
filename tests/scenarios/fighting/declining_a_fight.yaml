version: 1
about: It judges a fight before it starts one, and says why it stays away.
parameters: {extra: []}
variants:
  bare_hands: {mob: skeleton, kit: []}
  a_witch: {mob: witch, kit: [stick]}
  deep_water_and_no_shield: {mob: skeleton, kit: [iron_sword], extra: [fill 9 61 -2 16 63 2 water]}
room: [-2, 61, -2, 21, 67, 2]
setup: [$extra, summon $mob 19.5 64 0.5]
items: $kit
steps:
  - do: {type: attack, radius: 20}
    expect: {ok: false, reason: outmatched, says: the fight would cost about}
  - check: {at: [0, 64, 0]}
