package aimc.sandbox.items;

import java.util.List;
import java.util.Objects;

/** What a held item does in a fight. */
public final class Weapons {
    /** {@code perSecond} is full-strength blows, and {@code wear} is uses spent on each. */
    public record Weapon(float damage, float perSecond, int wear) { }

    private static final Weapon FIST = new Weapon(1, 4, 0);
    private static final List<String> TIERS = List.of("wooden", "golden", "stone", "iron", "diamond", "netherite");
    private static final int[] TIER_DAMAGE = {0, 0, 1, 2, 3, 4};
    private static final float[] AXE_DAMAGE = {7, 7, 9, 9, 9, 10};
    private static final float[] AXE_SPEED = {0.8f, 1, 0.8f, 0.9f, 1, 1};
    private static final float[] HOE_SPEED = {1, 1, 2, 3, 4, 4};

    private Weapons() { }

    /** Null is the bare hand. */
    public static Weapon of(String item) {
        String[] words = Objects.requireNonNullElse(item, "").replace("minecraft:", "").split("_", 2);
        int tier = TIERS.indexOf(words[0]);
        return switch (tier < 0 ? String.join("_", words) : words[1]) {
            case "sword" -> new Weapon(4 + TIER_DAMAGE[tier], 1.6f, 1);
            case "axe" -> new Weapon(AXE_DAMAGE[tier], AXE_SPEED[tier], 2);
            case "pickaxe" -> new Weapon(2 + TIER_DAMAGE[tier], 1.2f, 2);
            case "shovel" -> new Weapon(2.5f + TIER_DAMAGE[tier], 1, 2);
            case "hoe" -> new Weapon(1, HOE_SPEED[tier], 2);
            case "trident" -> new Weapon(9, 1.1f, 1);
            case "mace" -> new Weapon(6, 0.6f, 1);
            default -> FIST;
        };
    }
}
