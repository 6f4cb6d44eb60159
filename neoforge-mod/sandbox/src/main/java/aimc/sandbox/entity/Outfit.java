package aimc.sandbox.entity;

import aimc.core.content.Armour;
import aimc.core.content.Weapon;
import aimc.sandbox.data.GameData;
import aimc.sandbox.items.ItemStack;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/** What a monster holds and wears. */
public record Outfit(ItemStack weapon, List<ItemStack> armour) {
    public static final Outfit NONE = new Outfit(ItemStack.EMPTY, List.of());

    private static final List<String> MATERIALS = List.of("leather", "golden", "chainmail", "iron", "diamond");
    private static final List<String> PIECES = List.of("boots", "leggings", "chestplate", "helmet");
    private static final float BETTER_MATERIAL_CHANCE = 0.095f;
    private static final float DROP_CHANCE = 0.085f;

    /** The armour that a zombie or a skeleton spawns in, which is usually none. */
    static Outfit roll(Difficulty difficulty, Random random) {
        if (random.nextFloat() >= 0.15f * (difficulty.regional(true) - 2) / 2) {
            return NONE;
        }
        int material = random.nextInt(2);
        for (int i = 0; i < 3; i++) {
            material += random.nextFloat() < BETTER_MATERIAL_CHANCE ? 1 : 0;
        }
        float stopChance = difficulty == Difficulty.HARD ? 0.1f : 0.25f;
        List<ItemStack> armour = new ArrayList<>();
        do {
            armour.add(new ItemStack("minecraft:" + MATERIALS.get(material) + "_" + PIECES.get(armour.size()), 1));
        } while (armour.size() < PIECES.size() && random.nextFloat() >= stopChance);
        return new Outfit(ItemStack.EMPTY, armour);
    }

    Outfit holding(String item) {
        return new Outfit(new ItemStack("minecraft:" + item, 1), armour);
    }

    boolean hasHelmet() {
        return armour.stream().anyMatch(piece -> piece.item().endsWith("_helmet"));
    }

    /** What its weapon adds to a blow. */
    float extraDamage(GameData data) {
        Weapon held = weapon.isEmpty() ? null : weapon.type(data).weapon();
        return held == null ? 0 : held.damage() - Weapon.FIST.damage();
    }

    /** What is left of a hit. A mob's armour does not wear. */
    float absorb(float amount, float ownPoints, GameData data) {
        float points = ownPoints;
        float toughness = 0;
        for (ItemStack stack : armour) {
            Armour piece = stack.type(data).armour();
            points += piece == null ? 0 : piece.points();
            toughness += piece == null ? 0 : piece.toughness();
        }
        return Living.afterArmour(amount, points, toughness);
    }

    /** What falls when an agent makes the kill. It is badly worn. */
    List<ItemStack> rollDrops(GameData data, Random random) {
        return Stream.concat(Stream.of(weapon), armour.stream())
            .filter(stack -> !stack.isEmpty() && random.nextFloat() < DROP_CHANCE).map(stack -> {
                int durability = stack.type(data).durability();
                int usesLeft = random.nextInt(1 + random.nextInt(Math.max(durability - 3, 1)));
                return new ItemStack(stack.item(), stack.count(), durability - usesLeft, stack.name(),
                    stack.enchantments());
            }).toList();
    }
}
