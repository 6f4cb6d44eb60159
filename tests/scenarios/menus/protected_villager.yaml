version: 1
about: It does not use up the offers of a villager in a protected box.
room: [-6, 64, -6, 6, 68, 6]
setup:
  - "summon villager 4 64 4 {NoAI:1b,Offers:{Recipes:[{buy:{id:paper},sell:{id:echo_shard}}]}}"
items: [paper 2]
steps:
  - do: {type: protect, name: hall, from: [3, 64, 3], to: [5, 66, 5]}
  - do: {type: obtain, item: echo_shard}
    expect: {ok: false, reason: unobtainable}
  - do: {type: unprotect, name: hall}
  - do: {type: obtain, item: echo_shard}
yields: {paper: -1, echo_shard: 1}
