version: 1
about: With its owner 300 blocks off it closes in by stages, in one task. Shut in, it fails once and gives the distance.
variants:
  open:
    cell: []
    then:
      - until: {near_owner: 6}
        every: 20
      - check: {running: true}
      - do: {type: stop}
      - finish: {ok: null}
  shut_in:
    cell:
      - fill -1 63 1 1 66 3 bedrock
      - fill 0 64 2 0 65 2 air
    then:
      - finish: {ok: false, reason: no_path, says: '\b(299|300|301)\b'}
      - ticks: 200
      - run: tp $player 0.5 64 -2.5
field: [-8, 60, -8, 8, 68, 8]
setup: [$cell]
agent: [0.5, 64, 2.5]
steps:
  - start: {type: follow}
  - run: tp $player 300.5 64 2.5
  - $then
