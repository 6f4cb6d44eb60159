version: 1
about: It takes nothing from a protected box and digs no way through it, but mines there when told to.
room: [0, 64, 0, 6, 66, 0]
setup: [fill 3 64 0 3 66 0 dirt]
steps:
  - do: {type: protect, name: wall, from: [3, 66, 0], to: "3, 64, 0"}
  - do: {type: gather, block: dirt, count: 1}
    expect: {ok: false, reason: protected}
  - do: {type: goto, x: 6, y: 64, z: 0, dig: true}
    expect: {ok: false, reason: no_path}
  - do: {type: mine, x: 3, y: 66, z: 0}
  - do: {type: unprotect, name: wall}
  - do: {type: unprotect, name: wall}
    expect: {ok: false, reason: not_found}
  - do: {type: gather, block: dirt, count: 2}
changes: [[3, 64, 0, 3, 66, 0]]
yields: {dirt: 3}
