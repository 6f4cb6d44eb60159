package aimc.game.world;

import aimc.core.port.Menu;
import aimc.core.port.Stack;
import aimc.game.entity.AgentItems;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import net.minecraft.core.NonNullList;
import net.minecraft.core.registries.BuiltInRegistries;
import net.minecraft.world.inventory.AbstractContainerMenu;
import net.minecraft.world.inventory.AnvilMenu;
import net.minecraft.world.inventory.ClickType;
import net.minecraft.world.inventory.ContainerSynchronizer;
import net.minecraft.world.inventory.MerchantMenu;
import net.minecraft.world.inventory.Slot;
import net.minecraft.world.inventory.StonecutterMenu;
import net.minecraft.world.item.ItemStack;

/** An open menu. Items move by the clicks that a player's mouse would make, which mods may give other meanings. */
final class LiveMenu implements Menu {
    private final AgentFakePlayer player;
    private final AbstractContainerMenu menu;
    private final AgentItems items;
    private final List<Slot> slots;

    /** The game keeps a menu's numbers private, and tells them only to whatever would send them to a client. */
    private static final class NumberReader implements ContainerSynchronizer {
        private int[] numbers = {};

        @Override
        public void sendInitialData(AbstractContainerMenu menu, NonNullList<ItemStack> stacks, ItemStack carried,
            int[] data) {
            numbers = data;
        }

        @Override
        public void sendSlotChange(AbstractContainerMenu menu, int slot, ItemStack stack) { }

        @Override
        public void sendCarriedChange(AbstractContainerMenu menu, ItemStack stack) { }

        @Override
        public void sendDataChange(AbstractContainerMenu menu, int index, int value) { }
    }

    LiveMenu(AgentFakePlayer player, AbstractContainerMenu menu, AgentItems items) {
        this.player = player;
        this.menu = menu;
        this.items = items;
        // The fake player's ender chest is never saved.
        slots = menu.slots.stream().filter(slot -> slot.container != player.getInventory()
            && slot.container != player.getEnderChestInventory()).toList();
    }

    @Override
    public String type() {
        try {
            return Objects.toString(BuiltInRegistries.MENU.getKey(menu.getType()), "");
        } catch (UnsupportedOperationException e) {
            // A horse's has none.
            return "";
        }
    }

    @Override
    public int size() {
        return slots.size();
    }

    @Override
    public Stack get(int slot) {
        return Convert.stack(slots.get(slot).getItem());
    }

    @Override
    public boolean accepts(int slot, int agentSlot) {
        return slots.get(slot).isActive() && slots.get(slot).mayPlace(items.getItem(agentSlot));
    }

    @Override
    public List<Integer> numbers() {
        NumberReader reader = new NumberReader();
        menu.broadcastChanges();
        menu.setSynchronizer(reader);
        return IntStream.of(reader.numbers).boxed().toList();
    }

    @Override
    public List<Button> buttons() {
        return MenuButtons.of(menu, player.registryAccess());
    }

    @Override
    public int put(int agentSlot, int slot, int count) {
        ItemStack there = slots.get(slot).getItem();
        ItemStack stack = items.getItem(agentSlot);
        // A click would swap unlike stacks.
        if (!isUsable() || stack.isEmpty() || !accepts(slot, agentSlot)
            || !there.isEmpty() && !ItemStack.isSameItemSameComponents(there, stack)) {
            return 0;
        }
        int offered = Math.min(count, stack.getCount());
        menu.setCarried(items.removeItem(agentSlot, offered));
        click(slot);
        ItemStack left = emptyCursor();
        if (items.getItem(agentSlot).isEmpty()) {
            items.setItem(agentSlot, left.copy());
        } else {
            items.stowOrDrop(left);
        }
        return Math.max(0, offered - left.getCount());
    }

    @Override
    public int take(int slot, int count) {
        Slot from = slots.get(slot);
        ItemStack there = from.getItem();
        int room = there.isEmpty() ? 0 : items.roomFor(there);
        boolean takesBack = from.mayPlace(there);
        if (!isUsable() || !from.isActive() || room == 0 || !takesBack && room < there.getCount()) {
            return 0;
        }
        click(slot);
        ItemStack taken = takesBack ? menu.getCarried().split(Math.min(count, room)) : emptyCursor();
        items.stowOrDrop(taken);
        if (!menu.getCarried().isEmpty()) {
            click(slot);
        }
        ItemStack refused = emptyCursor();
        items.stowOrDrop(refused);
        return taken.getCount() + refused.getCount();
    }

    /** A client picks a trade by a packet of its own. */
    @Override
    public boolean press(int button) {
        if (!isUsable()) {
            return false;
        }
        if (menu instanceof MerchantMenu merchant) {
            merchant.setSelectionHint(button);
            return button < merchant.getOffers().size();
        }
        // A stonecutter says yes to any number.
        return !(menu instanceof StonecutterMenu cutter && button >= cutter.getNumRecipes())
            && menu.clickMenuButton(player, button);
    }

    @Override
    public boolean name(String text) {
        return isUsable() && menu instanceof AnvilMenu anvil && anvil.setItemName(text);
    }

    /** An anvil may have broken, or a button may have led to another menu. */
    private boolean isUsable() {
        return player.containerMenu == menu && menu.stillValid(player);
    }

    private void click(int slot) {
        menu.clicked(slots.get(slot).index, 0, ClickType.PICKUP, player);
    }

    private ItemStack emptyCursor() {
        ItemStack carried = menu.getCarried();
        menu.setCarried(ItemStack.EMPTY);
        return carried;
    }
}
