version: 1
about: What the server forbids is refused by name, and with allowTeleport an agent that has no path still comes.
rules: {allowMining: false, allowPlacing: false, allowTeleport: true}
room: [0, 64, -1, 8, 67, 1]
setup: [fill 3 64 -1 3 67 1 dirt]
owner: [7.5, 64, 0.5]
items: [dirt 4]
steps:
  - do: {type: mine, x: 3, y: 64, z: 0}
    expect: {ok: false, says: allowMining}
  - do: {type: place, x: 1, y: 64, z: 0, item: dirt}
    expect: {ok: false, says: allowPlacing}
  - do: {type: goto, x: 5, y: 64, z: 0, dig: true}
    expect: {ok: false, reason: no_path}
  - do: {type: come}
  - check: {near_owner: 2.5}
