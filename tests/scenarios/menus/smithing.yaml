version: 1
about: It makes a smithing table and the diamond tool, and leaves its owner's enchanted one alone.
room: [-4, 64, -4, 4, 68, 4]
items: ["diamond_hoe[enchantments={unbreaking:2}]", netherite_upgrade_smithing_template, netherite_ingot, diamond 2, stick 2, iron_ingot 2, oak_planks 4, crafting_table]
steps:
  - do: {type: obtain, item: netherite_hoe}
  - do: {type: enchant, item: diamond_hoe}
    expect: {ok: false, says: enchanted already}
yields: {netherite_hoe: 1, smithing_table: 1, netherite_upgrade_smithing_template: -1, netherite_ingot: -1, diamond: -2, stick: -2, iron_ingot: -2, oak_planks: -4}
