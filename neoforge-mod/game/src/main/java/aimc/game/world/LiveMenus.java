package aimc.game.world;

import aimc.core.port.Click;
import aimc.core.port.Inventory;
import aimc.core.port.Menu;
import aimc.core.port.Menus;
import aimc.core.port.Verdict;
import aimc.game.entity.AgentEntity;
import java.util.UUID;
import java.util.function.Consumer;
import net.minecraft.core.BlockPos;
import net.minecraft.core.registries.BuiltInRegistries;
import net.minecraft.resources.ResourceLocation;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.world.MenuProvider;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.entity.EntityType;
import net.minecraft.world.entity.HasCustomInventoryScreen;
import net.minecraft.world.item.trading.Merchant;
import net.minecraft.world.level.block.state.BlockState;

/** Opens menus for the fake player, who closes them at the end of each action. */
record LiveMenus(LiveBody body, AgentEntity agent) implements Menus {
    private static final String DOING = "using a menu";

    /**
     * A vanilla block with no menu is not clicked, as it may be a lever or a bed. That leaves out the ender chest too,
     * whose slots would be the fake player's. A mod's block can be known only by clicking it.
     */
    @Override
    public Verdict ofBlock(Click click, Consumer<Menu> work) {
        BlockPos pos = Convert.pos(click.block());
        return body.asOwner(DOING, Inventory.BARE_HAND, actions -> {
            AgentFakePlayer player = actions.player();
            BlockState state = player.level().getBlockState(pos);
            Verdict verdict = LiveContainer.mayOpen(player, pos);
            if (verdict != Verdict.DONE) {
                return player.mayTouch(pos) ? verdict : Verdict.PROTECTED;
            }
            if (isVanilla(BuiltInRegistries.BLOCK.getKey(state.getBlock()))
                && state.getMenuProvider(player.level(), pos) == null) {
                return Verdict.NO_EFFECT;
            }
            return inMenu(player, actions.use(Convert.hit(click)), work);
        });
    }

    /** A horse or a boat shows its slots only to someone who sneaks, and a villager only to one who does not. */
    @Override
    public Verdict ofEntity(UUID entity, Consumer<Menu> work) {
        Entity target = ((ServerLevel) agent.level()).getEntity(entity);
        boolean isRidden = target instanceof HasCustomInventoryScreen;
        if (target == null || isVanilla(EntityType.getKey(target.getType()))
            && !(isRidden || target instanceof Merchant || target instanceof MenuProvider)) {
            return Verdict.NO_EFFECT;
        }
        return body.asOwner(DOING, Inventory.BARE_HAND, actions -> {
            AgentFakePlayer player = actions.player();
            player.setShiftKeyDown(isRidden);
            return inMenu(player,
                new RightClicks(player, agent).onEntity(target, target.getBoundingBox().getCenter()), work);
        });
    }

    private Verdict inMenu(AgentFakePlayer player, Verdict click, Consumer<Menu> work) {
        if (!player.hasContainerOpen()) {
            return click == Verdict.DONE ? Verdict.NO_EFFECT : click;
        }
        work.accept(new LiveMenu(player, player.containerMenu, agent.items()));
        return Verdict.DONE;
    }

    private static boolean isVanilla(ResourceLocation id) {
        return id.getNamespace().equals(ResourceLocation.DEFAULT_NAMESPACE);
    }
}
