version: 1
about: It sprint-swims across a lake, with its head out. Paddling would take over 400 ticks.
variants:
  from_a_bank: {shelf: [], agent: [0.5, 64, 0.5]}
  from_a_shelf: {shelf: [fill 2 61 0 3 62 0 stone], agent: [3.5, 63, 0.5]}
room: [0, 60, 0, 43, 67, 0]
setup: [fill 2 61 0 41 63 0 water, $shelf]
agent: $agent
steps:
  - do: {type: goto, x: 43, y: 64, z: 0}
  - check: {at: [43, 64, 0]}
tick_limit: 280
