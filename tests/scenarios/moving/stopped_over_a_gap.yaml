version: 1
about: Stopped in the middle of a leap, it still gets across.
room: [0, 56, 0, 11, 69, 0]
setup: [fill 4 56 0 6 63 0 air]
steps:
  - start: {type: goto, x: 11, y: 64, z: 0}
  - until: {x: [4.3, 6], y: [64.3, 66]}
    every: 1
  - run: agent stop
  - finish: {ok: false, reason: stopped}
  - ticks: 30
  - check: {x: [6.7, 8.5], y: [64, 64]}
