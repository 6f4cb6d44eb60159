package aimc.core.port;

/**
 * A description of an item stack. The stack itself, with its components, never leaves the game.
 *
 * @param damage uses spent
 * @param name a custom name, otherwise empty
 * @param variant 0 for an item as it is made, bar its damage; otherwise the same for stacks with the same components
 */
public record Stack(String item, int count, int damage, String name, int variant, boolean enchanted) {
    public static final Stack EMPTY = new Stack("minecraft:air", 0, 0);

    public Stack(String item, int count, int damage) {
        this(item, count, damage, "", 0, false);
    }

    public boolean isEmpty() {
        return count == 0;
    }

    /** Nothing would be lost by using it up in place of any other of its kind. */
    public boolean isPlain() {
        return variant == 0 && damage == 0;
    }
}
