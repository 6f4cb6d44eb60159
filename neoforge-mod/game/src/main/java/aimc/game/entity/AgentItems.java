package aimc.game.entity;

import aimc.core.port.Inventory;
import java.util.List;
import java.util.stream.IntStream;
import net.minecraft.nbt.CompoundTag;
import net.minecraft.util.Mth;
import net.minecraft.world.ContainerHelper;
import net.minecraft.world.SimpleContainer;
import net.minecraft.world.entity.EquipmentSlot;
import net.minecraft.world.entity.player.Player;
import net.minecraft.world.item.ItemStack;
import net.neoforged.neoforge.items.IItemHandler;
import net.neoforged.neoforge.items.ItemHandlerHelper;
import net.neoforged.neoforge.items.wrapper.InvWrapper;
import net.neoforged.neoforge.items.wrapper.RangedWrapper;

/** All that an agent carries, each stack once, in the slots that {@link Inventory} describes. */
public final class AgentItems extends SimpleContainer {
    private static final int BOOTS = Inventory.OFF_HAND + 1;

    private final AgentEntity agent;
    private int held = Inventory.BARE_HAND;

    AgentItems(AgentEntity agent) {
        super(Inventory.ALL_SLOTS);
        this.agent = agent;
    }

    public int held() {
        return held;
    }

    public void hold(int slot) {
        if (slot < Inventory.BARE_HAND || slot >= Inventory.SIZE) {
            throw new IllegalArgumentException("the hand cannot point at slot " + slot);
        }
        held = slot;
    }

    /** Puts a copy of what fits into the 27 slots, and returns how many that was. */
    public int stow(ItemStack stack) {
        return insert(stack, false);
    }

    public int roomFor(ItemStack stack) {
        return insert(stack, true);
    }

    private int insert(ItemStack stack, boolean pretend) {
        IItemHandler pack = new RangedWrapper(new InvWrapper(this), 0, Inventory.SIZE);
        return stack.getCount() - ItemHandlerHelper.insertItemStacked(pack, stack.copy(), pretend).getCount();
    }

    /** For a stack that has nowhere to go back to. */
    public void stowOrDrop(ItemStack stack) {
        if (!stack.isEmpty()) {
            agent.spawnAtLocation(stack.copyWithCount(stack.getCount() - stow(stack)));
        }
    }

    void dropAll() {
        removeAllItems().forEach(agent::spawnAtLocation);
    }

    ItemStack worn(EquipmentSlot place) {
        return getItem(slotOf(place));
    }

    /** A bare hand takes up the first free slot. */
    void wear(EquipmentSlot place, ItemStack stack) {
        if (place == EquipmentSlot.MAINHAND && held == Inventory.BARE_HAND && !stack.isEmpty()) {
            held = IntStream.range(0, Inventory.SIZE).filter(slot -> getItem(slot).isEmpty()).findFirst().orElse(held);
        }
        if (slotOf(place) == Inventory.BARE_HAND) {
            agent.spawnAtLocation(stack);
        } else {
            agent.onEquipItem(place, getItems().set(slotOf(place), stack), stack);
        }
    }

    List<ItemStack> armour() {
        return getItems().subList(BOOTS, Inventory.ALL_SLOTS);
    }

    private int slotOf(EquipmentSlot place) {
        return switch (place) {
            case MAINHAND -> held;
            case OFFHAND -> Inventory.OFF_HAND;
            case FEET, LEGS, CHEST, HEAD -> BOOTS + place.getIndex();
            case BODY -> Inventory.BARE_HAND;
        };
    }

    void save(CompoundTag tag) {
        tag.putInt("Held", held);
        ContainerHelper.saveAllItems(tag, getItems(), agent.registryAccess());
    }

    void load(CompoundTag tag) {
        clearContent();
        held = Mth.clamp(tag.getInt("Held"), Inventory.BARE_HAND, Inventory.SIZE - 1);
        ContainerHelper.loadAllItems(tag, getItems(), agent.registryAccess());
    }

    @Override
    public boolean stillValid(Player player) {
        return agent.mayBeOpenedBy(player);
    }
}
