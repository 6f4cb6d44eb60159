package aimc.sandbox.uses;

import aimc.core.geometry.Vec;
import aimc.core.port.Inventory;
import aimc.sandbox.entity.Habitat;
import aimc.sandbox.items.ItemStack;
import aimc.sandbox.items.Slots;

/** The hand that clicks, and what a click can do to the item in it. {@code slot} may be the bare hand. */
public record Hand(Habitat habitat, Slots slots, int slot, Vec feet) {
    /** The item's id without {@code minecraft:}, or nothing for an empty hand. */
    public String item() {
        return stack().isEmpty() ? "" : stack().item().replace("minecraft:", "");
    }

    public ItemStack stack() {
        return slot == Inventory.BARE_HAND ? ItemStack.EMPTY : slots.get(slot);
    }

    void spend() {
        slots.take(slot, 1);
    }

    void wear(int uses) {
        slots.wear(slot, uses);
    }

    /** Turns one of the item into another, as filling a bucket does. */
    public void exchange(String result) {
        exchange(new ItemStack("minecraft:" + result, 1));
    }

    void exchange(ItemStack result) {
        spend();
        if (stack().isEmpty()) {
            slots.set(slot, result);
        } else {
            receive(result);
        }
    }

    void receive(ItemStack one) {
        if (slots.add(one) == 0) {
            habitat.drop(one, feet);
        }
    }
}
