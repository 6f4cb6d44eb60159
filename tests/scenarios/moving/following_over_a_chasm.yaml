version: 1
about: It leaps after an owner who leaps a chasm, keeps out of the water below, and settles beside them when they stop.
room: [-2, 56, -2, 26, 69, 2]
setup:
  - fill 8 59 -2 10 63 2 air
  - fill 8 56 -2 10 58 2 water
owner: [1.5, 64, 0.5]
steps:
  - start: {type: follow}
  - ticks: 10
  - run: tp $player 3.2 64 0.5
  - ticks: 5
  - run: tp $player 4.9 64 0.5
  - ticks: 5
  - run: tp $player 6.6 64 0.5
  - ticks: 5
  - run: tp $player 8.3 65 0.5
  - ticks: 5
  - run: tp $player 9.6 65.2 0.5
  - ticks: 5
  - run: tp $player 10.6 64.8 0.5
  - ticks: 5
  - run: tp $player 12.3 64 0.5
  - ticks: 5
  - run: tp $player 14.0 64 0.5
  - ticks: 5
  - check: {y: [64, 66], near_owner: 9}
  - ticks: 80
  - check: {running: true, y: [64, 64], near_owner: 4}
  - do: {type: stop}
  - finish: {ok: null}
