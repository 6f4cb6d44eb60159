package aimc.sandbox.data;

import aimc.core.content.Armour;
import aimc.core.content.Food;
import aimc.core.content.ItemType;
import aimc.core.content.Recipe;
import aimc.core.content.Weapon;
import aimc.core.port.Inventory;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** What vanilla's items do as weapons, armour and food. */
final class Gear {
    private static final List<String> TIERS = List.of("wooden", "golden", "stone", "iron", "diamond", "netherite");
    private static final int[] TIER_DAMAGE = {0, 0, 1, 2, 3, 4};
    private static final float[] AXE_DAMAGE = {7, 7, 9, 9, 9, 10};
    private static final float[] AXE_SPEED = {0.8f, 1, 0.8f, 0.9f, 1, 1};
    private static final float[] HOE_SPEED = {1, 1, 2, 3, 4, 4};
    private static final List<String> PIECES = List.of("boots", "leggings", "chestplate", "helmet");
    /** The points of each piece, and then the toughness. */
    private static final Map<String, List<Integer>> MATERIALS = Map.of(
        "leather", List.of(1, 2, 3, 1, 0), "chainmail", List.of(1, 4, 5, 2, 0), "iron", List.of(2, 5, 6, 2, 0),
        "golden", List.of(1, 3, 5, 2, 0), "diamond", List.of(3, 6, 8, 3, 2), "netherite", List.of(3, 6, 8, 3, 3),
        "turtle", List.of(2, 5, 6, 2, 0));
    private static final Set<String> HARMFUL = Set.of("chicken", "chorus_fruit", "poisonous_potato", "pufferfish",
        "rotten_flesh", "spider_eye", "suspicious_stew", "ominous_bottle");

    private Gear() { }

    static ItemType added(ItemType item) {
        String name = item.id().replace("minecraft:", "");
        int nutrition = nutrition(name);
        return item.with(weapon(name), armour(name),
            nutrition == 0 ? null : new Food(nutrition, HARMFUL.contains(name), name.endsWith("golden_apple")));
    }

    /** What a smithing table makes of diamond gear. */
    static List<Recipe> upgrades() {
        return Stream.concat(Stream.of("sword", "shovel", "pickaxe", "axe", "hoe"), PIECES.stream())
            .map(piece -> new Recipe("minecraft:netherite_" + piece + "_smithing", "minecraft:smithing",
                Stream.of("netherite_upgrade_smithing_template", "diamond_" + piece, "netherite_ingot")
                    .map(item -> List.of(Ids.full(item))).toList(), 0, "minecraft:netherite_" + piece, 1, 0))
            .toList();
    }

    private static Weapon weapon(String name) {
        String[] words = name.split("_", 2);
        int tier = TIERS.indexOf(words[0]);
        return switch (tier < 0 || words.length < 2 ? name : words[1]) {
            case "sword" -> new Weapon(4 + TIER_DAMAGE[tier], 1.6f);
            case "axe" -> new Weapon(AXE_DAMAGE[tier], AXE_SPEED[tier]);
            case "pickaxe" -> new Weapon(2 + TIER_DAMAGE[tier], 1.2f);
            case "shovel" -> new Weapon(2.5f + TIER_DAMAGE[tier], 1);
            case "hoe" -> new Weapon(1, HOE_SPEED[tier]);
            case "trident" -> new Weapon(9, 1.1f);
            case "mace" -> new Weapon(6, 0.6f);
            default -> null;
        };
    }

    private static Armour armour(String name) {
        String[] words = name.split("_", 2);
        List<Integer> material = MATERIALS.get(words[0]);
        int piece = PIECES.indexOf(words[words.length - 1]);
        return material == null || piece < 0 ? null
            : new Armour(Inventory.OFF_HAND + 1 + piece, material.get(piece), material.get(PIECES.size()));
    }

    private static int nutrition(String name) {
        return switch (name) {
            case "beetroot", "dried_kelp", "potato", "pufferfish", "tropical_fish", "ominous_bottle" -> 1;
            case "chicken", "cod", "cookie", "melon_slice", "mutton", "poisonous_potato", "salmon", "spider_eye",
                "sweet_berries", "glow_berries" -> 2;
            case "beef", "carrot", "porkchop", "rabbit" -> 3;
            case "apple", "chorus_fruit", "golden_apple", "enchanted_golden_apple", "rotten_flesh" -> 4;
            case "baked_potato", "bread", "cooked_cod", "cooked_rabbit" -> 5;
            case "beetroot_soup", "cooked_chicken", "cooked_mutton", "cooked_salmon", "golden_carrot", "honey_bottle",
                "mushroom_stew", "suspicious_stew" -> 6;
            case "cooked_beef", "cooked_porkchop", "pumpkin_pie" -> 8;
            case "rabbit_stew" -> 10;
            default -> 0;
        };
    }
}
