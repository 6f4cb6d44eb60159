version: 1
about: Waiting beside an owner who stands still is not being stuck.
room: [-2, 64, -2, 8, 67, 4]
owner: [6.5, 64, 3.5]
steps:
  - start: {type: follow}
  - ticks: 600
  - check: {running: true, near_owner: 4}
  - do: {type: stop}
  - finish: {ok: null}
  - do: {type: goto, x: 5, y: 64, z: 0}
  - check: {at: [5, 64, 0]}
