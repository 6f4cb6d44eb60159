version: 1
about: It crosses by what hangs over a long fall only if that goes on below its feet, as it would slip from the very end.
parameters: {far: 71, feet: 72}
variants:
  long_vine: {block: "vine[north=true]", end: 71, outcome: {}, x: 3}
  end_of_a_vine: &end {block: "vine[north=true]", end: 72, outcome: {ok: false, reason: no_path}, x: 0}
  down_from_near_the_end: {<<: *end, end: 71, far: 70, feet: 71}
  end_of_a_ladder: {<<: *end, block: "ladder[facing=south]"}
room: [0, 64, 0, 3, 73, 0]
setup:
  - fill 0 64 0 0 71 0 stone
  - fill 3 64 0 3 $far 0 stone
  - fill 1 $end 0 2 73 0 $block
agent: [0.5, 72, 0.5]
steps:
  - do: {type: goto, x: 3, y: $feet, z: 0}
    expect: $outcome
  - check: {at: [$x, 72, 0]}
