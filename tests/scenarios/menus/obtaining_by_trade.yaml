version: 1
about: For what only a villager has, it asks around, makes sticks, sells them and buys.
room: [-6, 64, -6, 6, 68, 6]
setup:
  - "summon villager 4 64 4 {Offers:{Recipes:[{buy:{id:stick,count:32},sell:{id:emerald},maxUses:3},{buy:{id:diamond},sell:{id:emerald}}]}}"
  - "summon villager -4 64 4 {Offers:{Recipes:[{buy:{id:emerald},sell:{id:bread,count:6}},{buy:{id:emerald,count:2},buyB:{id:paper},sell:{id:echo_shard}}]}}"
items: [oak_log 8, paper]
steps:
  - do: {type: obtain, item: echo_shard}
yields: {oak_log: -8, paper: -1, echo_shard: 1}
