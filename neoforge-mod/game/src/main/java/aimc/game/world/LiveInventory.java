package aimc.game.world;

import aimc.core.geometry.Vec;
import aimc.core.port.Inventory;
import aimc.core.port.Player;
import aimc.core.port.Stack;
import aimc.core.wire.Reason;
import aimc.core.wire.Refusal;
import aimc.game.entity.AgentEntity;
import aimc.game.entity.AgentItems;
import java.util.Collections;
import net.minecraft.server.level.ServerPlayer;
import net.minecraft.world.InteractionHand;
import net.minecraft.world.entity.item.ItemEntity;
import net.minecraft.world.item.ItemStack;
import net.minecraft.world.item.enchantment.EnchantmentEffectComponents;
import net.minecraft.world.item.enchantment.EnchantmentHelper;
import net.neoforged.neoforge.items.ItemHandlerHelper;
import net.neoforged.neoforge.items.wrapper.PlayerMainInvWrapper;

/** An agent's slots, as the core handles them. */
record LiveInventory(AgentEntity agent, AgentItems items) implements Inventory {
    @Override
    public Stack get(int slot) {
        return Convert.stack(items.getItem(slot));
    }

    @Override
    public int held() {
        return items.held();
    }

    @Override
    public void hold(int slot) {
        items.hold(slot);
    }

    @Override
    public void swap(int slot, int other) {
        Collections.swap(items.getItems(), slot, other);
    }

    @Override
    public boolean binds(int slot) {
        return EnchantmentHelper.has(items.getItem(slot), EnchantmentEffectComponents.PREVENT_ARMOR_CHANGE);
    }

    /** Not through {@code Inventory.add}, which destroys what a creative player has no room for. */
    @Override
    public int give(int slot, int count, Player player) {
        ServerPlayer to = ((LivePlayer) player).entity();
        if (!to.isAlive()) {
            // Respawning would empty their inventory.
            throw new Refusal(Reason.NO_PLAYER, "it cannot hand things over until " + player.name() + " has respawned");
        }
        ItemStack stack = items.getItem(slot);
        int offered = Math.min(count, stack.getCount());
        ItemStack rest = ItemHandlerHelper.insertItemStacked(new PlayerMainInvWrapper(to.getInventory()),
            stack.copyWithCount(offered), false);
        return items.removeItem(slot, offered - rest.getCount()).getCount();
    }

    @Override
    public Stack accept(Player player) {
        ServerPlayer from = ((LivePlayer) player).entity();
        ItemStack stack = from.getMainHandItem();
        int taken = items.stow(stack);
        // A new stack, since after a click the game refills the one that a creative player held.
        from.setItemInHand(InteractionHand.MAIN_HAND, stack.copyWithCount(stack.getCount() - taken));
        return Convert.stack(stack.copyWithCount(taken));
    }

    @Override
    public void drop(int slot, int count, Vec at) {
        ItemStack stack = items.removeItem(slot, count);
        if (!stack.isEmpty()) {
            ItemEntity item = new ItemEntity(agent.level(), at.x(), at.y(), at.z(), stack, 0, 0.1, 0);
            item.setDefaultPickUpDelay();
            agent.level().addFreshEntity(item);
        }
    }

    /** Takes what fits of a dropped item, and returns that. */
    Stack collect(ItemEntity item) {
        ItemStack stack = item.getItem();
        int taken = items.stow(stack);
        if (taken == 0) {
            return Stack.EMPTY;
        }
        agent.take(item, taken);
        item.setItem(stack.copyWithCount(stack.getCount() - taken));
        if (item.getItem().isEmpty()) {
            item.discard();
        }
        return Convert.stack(stack.copyWithCount(taken));
    }
}
