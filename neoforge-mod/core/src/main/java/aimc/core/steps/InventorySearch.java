package aimc.core.steps;

import aimc.core.content.Content;
import aimc.core.port.Inventory;
import aimc.core.port.Stack;
import aimc.core.wire.Json;
import aimc.core.wire.Reason;
import aimc.core.wire.Refusal;
import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import java.util.List;
import java.util.stream.IntStream;

/** Finds things in an inventory. */
public final class InventorySearch {
    private static final int LAST_USES = 4;
    /** Tools of diamond and netherite have more uses than this. */
    private static final int LONG_LIFE = 1000;

    private InventorySearch() { }

    /** The first of the first {@code slots} slots with that item, preferring the one in hand. */
    public static int find(Inventory inventory, String item, int slots) {
        return IntStream.concat(IntStream.of(inventory.held()), IntStream.range(0, slots))
            .filter(slot -> slot >= 0 && inventory.get(slot).is(item))
            .findFirst().orElseThrow(() -> new Refusal(Reason.NO_ITEM, "it has no " + item));
    }

    /** An enchanted, named or costly tool is put away with a few uses left, so that it can be mended. */
    public static boolean isNearlySpent(Stack stack, Content content) {
        return content.item(stack.item())
            .filter(item -> stack.enchanted() || !stack.name().isEmpty() || item.durability() > LONG_LIFE)
            .filter(item -> item.durability() > 0 && item.durability() - stack.damage() <= LAST_USES).isPresent();
    }

    /** The slots that are not empty, for a host. */
    public static JsonArray describe(List<Stack> stacks) {
        JsonArray slots = new JsonArray();
        for (int slot = 0; slot < stacks.size(); slot++) {
            Stack stack = stacks.get(slot);
            if (!stack.isEmpty()) {
                JsonObject entry = Json.object("slot", slot, "item", stack.item(), "count", stack.count(),
                    "damage", stack.damage());
                slots.add(stack.variant() == 0 ? entry : Json.with(entry, "variant", stack.variant(),
                    "name", stack.name(), "potion", stack.potion(), "enchantments", stack.enchantments()));
            }
        }
        return slots;
    }

    public static List<Stack> all(Inventory inventory) {
        return IntStream.range(0, Inventory.ALL_SLOTS).mapToObj(inventory::get).toList();
    }
}
