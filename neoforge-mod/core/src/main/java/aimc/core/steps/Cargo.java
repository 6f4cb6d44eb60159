package aimc.core.steps;

import aimc.core.content.Content;
import aimc.core.content.ItemType;
import aimc.core.port.Inventory;
import aimc.core.port.Stack;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** The armour and shields that an agent carries for someone, and so does not use: all that its steps brought in. */
public final class Cargo {
    private final Map<String, Integer> pieces = new TreeMap<>();

    /** By item. It is saved with the agent. */
    public Map<String, Integer> pieces() {
        return pieces;
    }

    /** {@code count} is negative for what a step has put away. */
    public void add(String item, int count, Content content) {
        if (content.item(item).map(ItemType::armour).isPresent() || Equipment.isShield(item)) {
            pieces.merge(item, count, Integer::sum);
            pieces.values().removeIf(left -> left <= 0);
        }
    }

    /** It is the agent's own from now on. */
    public void release(String item) {
        pieces.remove(item);
    }

    /** Forgets what has left by another way, as when the owner takes it. */
    public void recount(Inventory inventory) {
        pieces.replaceAll((item, count) -> Math.min(count, carried(inventory, item)));
        pieces.values().removeIf(left -> left <= 0);
    }

    boolean isAllOf(String item, Inventory inventory) {
        return pieces.getOrDefault(item, 0) >= carried(inventory, item);
    }

    private static int carried(Inventory inventory, String item) {
        return IntStream.range(0, Inventory.SIZE).mapToObj(inventory::get)
            .filter(stack -> !stack.isEmpty() && stack.item().equals(item)).mapToInt(Stack::count).sum();
    }
}
