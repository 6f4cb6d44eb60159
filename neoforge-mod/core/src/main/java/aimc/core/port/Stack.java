package aimc.core.port;

import java.util.Map;

/**
 * A description of an item stack. The stack itself, with its components, never leaves the game.
 *
 * @param damage uses spent
 * @param name a custom name, otherwise empty
 * @param variant 0 for an item as it is made, bar its damage; otherwise the same for stacks with the same components
 * @param potion the id of the potion that it holds, or empty if it has none or has effects of its own
 * @param enchantments levels by id, which for a book are those that it stores
 */
public record Stack(
    String item, int count, int damage, String name, int variant, String potion, Map<String, Integer> enchantments
) {
    public static final Stack EMPTY = new Stack("minecraft:air", 0, 0);

    public Stack(String item, int count, int damage) {
        this(item, count, damage, "", 0, "", Map.of());
    }

    public boolean isEmpty() {
        return count == 0;
    }

    public boolean enchanted() {
        return !enchantments.isEmpty();
    }

    /** How hosts and recipes name it: its id, and any potion as in {@code potion[potion_contents=minecraft:water]}. */
    public String key() {
        return key(item, potion);
    }

    public static String key(String item, String potion) {
        return potion.isEmpty() ? item : item + "[potion_contents=" + potion + "]";
    }

    /** Whether it is some of that item. A bare id stands for any potion. */
    public boolean is(String idOrKey) {
        return !isEmpty() && (item.equals(idOrKey) || key().equals(idOrKey));
    }

    /** Nothing would be lost by using it up in place of any other of its kind. */
    public boolean isPlain() {
        return variant == 0 && damage == 0;
    }
}
