version: 1
about: A search that cannot succeed, in an open field, can be stopped at once, and otherwise ends by itself.
variants:
  stopped:
    then:
      - ticks: 1
      - do: {type: stop}
      - finish: {ok: false}
        within: 2
  left_alone:
    then:
      - finish: {ok: false, reason: no_path}
field: [-4, 60, -8, 44, 68, 8]
setup:
  - fill 39 63 -1 41 66 1 bedrock
  - fill 40 64 0 40 65 0 air
steps:
  - start: {type: goto, x: 40, y: 64, z: 0}
  - $then
  - do: {type: goto, x: 2, y: 64, z: 0}
  - check: {at: [2, 64, 0]}
