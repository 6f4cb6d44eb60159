version: 1
about: It hands things over only from near its owner.
room: [0, 64, -1, 12, 67, 1]
owner: [12.5, 64, 0.5]
items: [oak_log 5]
steps:
  - do: {type: give, item: oak_log, count: 3}
    expect: {ok: false, reason: too_far}
  - do: {type: come}
  - check: {near_owner: 2.5}
  - do: {type: give, item: oak_log, count: 3}
  - check: {holds: {oak_log: 2}}
yields: {oak_log: -3}
