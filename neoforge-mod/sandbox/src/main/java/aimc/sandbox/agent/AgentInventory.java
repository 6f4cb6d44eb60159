package aimc.sandbox.agent;

import aimc.core.content.ItemType;
import aimc.core.geometry.Vec;
import aimc.core.port.Inventory;
import aimc.core.port.Player;
import aimc.core.port.Stack;
import aimc.sandbox.entity.Habitat;
import aimc.sandbox.items.ItemStack;
import aimc.sandbox.items.Slots;
import aimc.sandbox.world.PlayerEntity;
import java.util.Optional;

/** An agent's slots, as the core handles them. */
final class AgentInventory implements Inventory {
    private final Slots slots;
    private final Habitat habitat;
    private int held = BARE_HAND;

    AgentInventory(Slots slots, Habitat habitat) {
        this.slots = slots;
        this.habitat = habitat;
    }

    Slots slots() {
        return slots;
    }

    /** The id of the item in a slot, or null for an empty slot or the bare hand. */
    String item(int slot) {
        return slot == BARE_HAND || slots.get(slot).isEmpty() ? null : slots.get(slot).item();
    }

    /** Empty for an empty hand. */
    Optional<ItemType> heldType() {
        return Optional.ofNullable(item(held)).flatMap(habitat.data()::item);
    }

    @Override
    public Stack get(int slot) {
        return slots.get(slot).describe();
    }

    @Override
    public int held() {
        return held;
    }

    @Override
    public void hold(int slot) {
        if (slot < BARE_HAND || slot >= SIZE) {
            throw new IllegalArgumentException("the hand cannot point at slot " + slot);
        }
        held = slot;
    }

    @Override
    public void swap(int slot, int other) {
        ItemStack first = slots.get(slot);
        slots.set(slot, slots.get(other));
        slots.set(other, first);
    }

    @Override
    public boolean binds(int slot) {
        return slots.get(slot).level("binding_curse") > 0;
    }

    @Override
    public int give(int slot, int count, Player player) {
        ItemStack stack = slots.get(slot);
        Slots theirs = ((PlayerEntity) player).slots().orElseThrow();
        return slots.take(slot, theirs.add(stack.withCount(Math.min(count, stack.count())))).count();
    }

    /** A sandbox player always holds their first slot. */
    @Override
    public Stack accept(Player player) {
        Slots theirs = ((PlayerEntity) player).slots().orElseThrow();
        return theirs.take(0, slots.add(theirs.get(0))).describe();
    }

    @Override
    public void drop(int slot, int count, Vec at) {
        if (item(slot) != null) {
            habitat.drop(slots.take(slot, count), at);
        }
    }
}
