version: 1
about: It crosses by what hangs over a long fall only if that goes on below its feet, as it would slip from the very end.
variants:
  long_vine: {block: "vine[north=true]", end: 71, outcome: {}, x: 3}
  end_of_a_vine: &end {block: "vine[north=true]", end: 72, outcome: {ok: false, reason: no_path}, x: 0}
  end_of_a_ladder: {<<: *end, block: "ladder[facing=south]"}
room: [0, 64, 0, 3, 73, 0]
setup:
  - fill 0 64 0 0 71 0 stone
  - fill 3 64 0 3 71 0 stone
  - fill 1 $end 0 2 73 0 $block
agent: [0.5, 72, 0.5]
steps:
  - do: {type: goto, x: 3, y: 72, z: 0}
    expect: $outcome
  - check: {at: [$x, 72, 0]}
