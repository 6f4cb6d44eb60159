package aimc.sandbox.menus;

import aimc.sandbox.items.ItemStack;
import java.util.Map;
import java.util.Set;

/** What a tool or a piece of armour is made of: how well it takes enchantments, and what mends it at an anvil. */
record Material(int toolValue, int armourValue, String mender) {
    private static final Map<String, Material> BY_PREFIX = Map.of(
        "wooden", new Material(15, 0, "#planks"), "stone", new Material(5, 0, "#stone_tool_materials"),
        "iron", new Material(14, 9, "iron_ingot"), "golden", new Material(22, 25, "gold_ingot"),
        "diamond", new Material(10, 10, "diamond"), "netherite", new Material(15, 15, "netherite_ingot"),
        "leather", new Material(0, 15, "leather"), "chainmail", new Material(0, 12, "iron_ingot"),
        "turtle", new Material(0, 9, "turtle_scute"));
    private static final Map<String, Material> BY_ITEM = Map.of(
        "shield", new Material(0, 0, "#planks"), "elytra", new Material(0, 0, "phantom_membrane"),
        "mace", new Material(15, 0, "breeze_rod"));
    private static final Set<String> BARELY_ENCHANTABLE = Set.of("book", "bow", "crossbow", "fishing_rod", "trident");

    private static Material of(User user, ItemStack stack) {
        String name = stack.item().replace("minecraft:", "");
        Material other = new Material(BARELY_ENCHANTABLE.contains(name) ? 1 : 0, 0, "");
        return user.durability(stack) == 0 ? other
            : BY_ITEM.getOrDefault(name, BY_PREFIX.getOrDefault(name.split("_")[0], other));
    }

    static int enchantability(User user, ItemStack stack) {
        Material material = of(user, stack);
        return user.isTagged(stack, "minecraft:enchantable/armor") ? material.armourValue : material.toolValue;
    }

    static boolean mends(User user, ItemStack piece, ItemStack stack) {
        String mender = of(user, stack).mender;
        return mender.startsWith("#") ? user.isTagged(piece, "minecraft:" + mender.substring(1))
            : piece.item().equals("minecraft:" + mender);
    }
}
