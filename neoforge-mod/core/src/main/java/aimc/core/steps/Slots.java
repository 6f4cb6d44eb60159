package aimc.core.steps;

import aimc.core.port.Inventory;
import aimc.core.port.Stack;
import aimc.core.wire.Json;
import aimc.core.wire.Reason;
import aimc.core.wire.Refusal;
import com.google.gson.JsonArray;
import java.util.List;
import java.util.stream.IntStream;

/** Finds things in an inventory. */
public final class Slots {
    private Slots() { }

    /** The first of the first {@code slots} slots with that item, preferring the one in hand. */
    public static int find(Inventory inventory, String item, int slots) {
        return IntStream.concat(IntStream.of(inventory.held()), IntStream.range(0, slots))
            .filter(slot -> slot >= 0 && !inventory.get(slot).isEmpty() && inventory.get(slot).item().equals(item))
            .findFirst().orElseThrow(() -> new Refusal(Reason.NO_ITEM, "it has no " + item));
    }

    /** The slots that are not empty, for a host. */
    public static JsonArray describe(List<Stack> stacks) {
        JsonArray slots = new JsonArray();
        for (int slot = 0; slot < stacks.size(); slot++) {
            Stack stack = stacks.get(slot);
            if (!stack.isEmpty()) {
                slots.add(Json.object("slot", slot, "item", stack.item(), "count", stack.count(),
                    "damage", stack.damage()));
            }
        }
        return slots;
    }

    public static List<Stack> all(Inventory inventory) {
        return IntStream.range(0, Inventory.ALL_SLOTS).mapToObj(inventory::get).toList();
    }
}
