version: 1
about: It lists offers, sells, buys, and says why it can trade no more. It never sells a diamond unless told to.
room: [-6, 64, -6, 6, 68, 6]
setup:
  - "summon villager 4 64 4 {Offers:{Recipes:[{buy:{id:stick,count:32},sell:{id:emerald},maxUses:3},{buy:{id:diamond},sell:{id:emerald}}]}}"
  - "summon villager -4 64 4 {Offers:{Recipes:[{buy:{id:emerald},sell:{id:bread,count:6}},{buy:{id:emerald,count:2},buyB:{id:paper},sell:{id:echo_shard}}]}}"
  - summon villager 1 64 0
items: [stick 64, stick 64, diamond]
steps:
  - do: {type: trade}
    expect: {says: it offers}
  - do: {type: trade, item: bread}
    expect: {ok: false, reason: missing_items, says: "1 emerald for 6 bread, and it has 0 emerald"}
  - do: {type: trade, item: stick, count: 40}
    expect: {gained: {emerald: 1}, lost: {stick: 32}}
  - do: {type: trade, item: emerald, count: 3}
    expect: {ok: false, says: sold out, gained: {emerald: 2}}
  - do: {type: trade, item: bread, count: 7}
    expect: {gained: {bread: 12}, lost: {emerald: 2}}
  - do: {type: trade, item: saddle}
    expect: {ok: false, reason: not_found}
yields: {stick: -96, emerald: 1, bread: 12}
