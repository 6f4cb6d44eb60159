version: 1
about: A container can be out of slots, or have slots that take little or nothing. Each partial move is reported.
room: [-2, 64, -2, 2, 67, 2]
setup:
  - setblock 2 64 0 hopper
  - item replace block 2 64 0 container.0 with ender_pearl 14
  - item replace block 2 64 0 container.1 with ender_pearl[custom_name='"Spare"']
  - item replace block 2 64 0 container.2 with stick
  - item replace block 2 64 0 container.3 with stick
  - setblock -2 64 0 chiseled_bookshelf
  - setblock 0 64 2 shulker_box
items: [ender_pearl 16, ender_pearl 16, book 10, red_shulker_box]
steps:
  - do: {type: deposit, x: 2, y: 64, z: 0, item: ender_pearl}
    expect: {ok: false, reason: container_full, says: deposited 18 .*no room for 14, result: {moved: 18}}
  - do: {type: deposit, x: -2, y: 64, z: 0, item: book, count: 4}
    expect: {lost: {book: 4}}
  - do: {type: deposit, x: -2, y: 64, z: 0}
    expect: {ok: false, reason: container_full, lost: {book: 2}}
  - do: {type: deposit, x: 0, y: 64, z: 2}
    expect: {ok: false, reason: not_accepted, says: not accept 1 red_shulker_box, lost: {book: 4, ender_pearl: 14}}
  - do: {type: withdraw, x: 0, y: 64, z: 2, item: book, count: 9}
    expect: {ok: false, reason: no_item, says: only 4 of 9}
  - do: {type: deposit, x: 0, y: 64, z: 2, item: book, count: 9}
    expect: {ok: false, reason: no_item, says: only 4 of 9}
  - do: {type: inspect, x: 1, y: 63, z: 0}
    expect: {ok: false, reason: not_a_container, says: bedrock at 1 63 0 is not a container}
