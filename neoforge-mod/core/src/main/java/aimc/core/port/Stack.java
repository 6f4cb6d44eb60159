package aimc.core.port;

/**
 * A description of an item stack. The stack itself, with its components, never leaves the game.
 *
 * @param damage uses spent
 */
public record Stack(String item, int count, int damage) {
    public static final Stack EMPTY = new Stack("minecraft:air", 0, 0);

    public boolean isEmpty() {
        return count == 0;
    }
}
