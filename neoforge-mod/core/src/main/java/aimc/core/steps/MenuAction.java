package aimc.core.steps;

import aimc.core.port.Inventory;
import aimc.core.port.Menu;
import aimc.core.port.Stack;
import aimc.core.wire.Field;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** One thing that is done in an open menu. */
interface MenuAction {
    int MAX_COUNT = 64 * Inventory.SIZE;

    enum Kind { PUT, TAKE, PRESS, NAME }

    /** How many items it moved, or 1 for a button or a name. 0 means that it did nothing. */
    int perform(Menu menu, Inventory inventory);

    static MenuAction read(Field action) {
        return switch (action.get("do").choice(Kind.class)) {
            case PUT -> new Put(action.get("item").text(), action.get("slot").optional(Field::natural),
                action.get("from").optional(from -> from.whole(0, Inventory.ALL_SLOTS - 1)),
                action.get("count").whole(1, MAX_COUNT));
            case TAKE -> new Take(action.get("slot").natural(), action.get("item").optional(Field::text),
                action.get("count").optional(count -> count.whole(1, MAX_COUNT)));
            case PRESS -> {
                int button = action.get("button").natural();
                yield (menu, inventory) -> menu.press(button) ? 1 : 0;
            }
            case NAME -> {
                String text = action.get("text").text();
                yield (menu, inventory) -> menu.name(text) ? 1 : 0;
            }
        };
    }

    /**
     * Without {@code slot}, into any that will have it. Without {@code from}, the plainest stacks go first, and a named
     * or enchanted one goes only if there is no other.
     */
    record Put(String item, Integer slot, Integer from, int count) implements MenuAction {
        @Override
        public int perform(Menu menu, Inventory inventory) {
            Comparator<Stack> plainest = Comparator.comparing(Put::isSpecial).thenComparing(stack -> !stack.isPlain())
                .thenComparing(Stack::damage);
            List<Integer> sources = (from == null ? IntStream.range(0, Inventory.SIZE) : IntStream.of(from)).boxed()
                .filter(source -> inventory.get(source).is(item))
                .filter(source -> source < Inventory.SIZE || !inventory.binds(source))
                .sorted(Comparator.comparing(inventory::get, plainest)).toList();
            List<Integer> ordinary = sources.stream().filter(source -> !isSpecial(inventory.get(source))).toList();
            int moved = 0;
            for (int source : ordinary.isEmpty() ? sources.stream().limit(1).toList() : ordinary) {
                for (int into = 0; into < menu.size() && moved < count && inventory.get(source).is(item); into++) {
                    moved += slot == null || slot == into ? menu.put(source, into, count - moved) : 0;
                }
            }
            return moved;
        }

        private static boolean isSpecial(Stack stack) {
            return stack.enchanted() || !stack.name().isEmpty();
        }
    }

    /** A result's slot fills again, so it takes until it has {@code count}. Without one it takes once. */
    record Take(int slot, String item, Integer count) implements MenuAction {
        private static final int MAX_CLICKS = 64;

        @Override
        public int perform(Menu menu, Inventory inventory) {
            if (slot >= menu.size()) {
                return 0;
            }
            String expected = item == null ? menu.get(slot).key() : item;
            int wanted = count == null ? menu.get(slot).count() : count;
            int moved = 0;
            for (int click = 0; click < MAX_CLICKS && moved < wanted && menu.get(slot).is(expected); click++) {
                int taken = menu.take(slot, wanted - moved);
                if (taken == 0) {
                    break;
                }
                moved += taken;
            }
            return moved;
        }
    }
}
