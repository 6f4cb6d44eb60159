package aimc.game.world;

import aimc.core.geometry.Vec;
import aimc.core.port.Click;
import aimc.core.port.Hands;
import aimc.core.port.Inventory;
import aimc.core.port.Verdict;
import aimc.game.entity.AgentEntity;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.Stream;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.tags.FluidTags;
import net.minecraft.world.InteractionHand;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.entity.projectile.FishingHook;
import net.neoforged.fml.util.ObfuscationReflectionHelper;

/**
 * An agent's use key. The fake player does the using, as many items work only for a player. The agent goes through
 * the motions beside it, so that they are seen and its shield blocks.
 */
record LiveHands(LiveBody body, AgentEntity agent) implements Hands {
    @Override
    public Verdict useOnBlock(Click click, boolean sneak) {
        return click(InteractionHand.MAIN_HAND, sneak, clicks -> clicks.onBlock(Convert.hit(click)));
    }

    @Override
    public Verdict useOnEntity(UUID entity, Vec point, boolean sneak) {
        Entity target = ((ServerLevel) agent.level()).getEntity(entity);
        return target == null || !target.isPickable() ? Verdict.NO_EFFECT
            : click(InteractionHand.MAIN_HAND, sneak, clicks -> clicks.onEntity(target, Convert.vec(point)));
    }

    @Override
    public Verdict useInAir(double reach, boolean sneak) {
        return click(InteractionHand.MAIN_HAND, sneak, clicks -> clicks.inAir(reach));
    }

    private Verdict click(InteractionHand hand, boolean sneak, Function<RightClicks, Verdict> action) {
        agent.stopUsingItem();
        return body.asOwner("using an item", slot(hand), actions -> {
            AgentFakePlayer player = actions.player();
            player.stopUsingItem();
            player.setShiftKeyDown(sneak);
            RightClicks clicks = new RightClicks(player, agent);
            Verdict verdict = clicks.holdingLeads(() -> action.apply(clicks));
            if (player.isUsingItem()) {
                agent.startUsingItem(hand);
            } else if (verdict == Verdict.DONE) {
                agent.swing(hand);
            }
            return verdict;
        });
    }

    @Override
    public boolean isUsing() {
        return agent.isUsingItem();
    }

    @Override
    public boolean holdDown(boolean offHand) {
        InteractionHand hand = offHand ? InteractionHand.OFF_HAND : InteractionHand.MAIN_HAND;
        if (!isUsing() || agent.getUsedItemHand() != hand) {
            if (agent.getItemInHand(hand).getUseDuration(agent) > 0) {
                click(hand, false, clicks -> clicks.inAir(0));
            }
            return isUsing() && agent.getUsedItemHand() == hand;
        }
        if (!body.asOwner("using an item", slot(hand), actions -> actions.player().keepUsing())) {
            agent.stopUsingItem();
        }
        return isUsing();
    }

    /** Without {@code act} it must not need the owner, who may have just left. The next click stops the fake player. */
    @Override
    public void letGo(boolean act) {
        if (!act && body.hook() != null) {
            body.hook().discard();
        }
        if (!isUsing()) {
            return;
        }
        int slot = slot(agent.getUsedItemHand());
        agent.stopUsingItem();
        if (act) {
            body.asOwner("using an item", slot, actions -> {
                actions.player().finishUsing();
                return Verdict.DONE;
            });
        }
    }

    /** The game tells of a bite only through a private field. */
    @Override
    public Line line() {
        FishingHook hook = body.hook();
        if (hook == null) {
            return Line.IN;
        }
        int nibble = ObfuscationReflectionHelper.getPrivateValue(FishingHook.class, hook, "nibble");
        // It bobs up out of the water.
        boolean afloat = hook.getHookedIn() == null && Stream.of(hook.blockPosition(), hook.blockPosition().below())
            .anyMatch(pos -> hook.level().getFluidState(pos).is(FluidTags.WATER));
        return nibble > 0 ? Line.BITE : afloat ? Line.AFLOAT : Line.DRY;
    }

    private int slot(InteractionHand hand) {
        return hand == InteractionHand.OFF_HAND ? Inventory.OFF_HAND : agent.items().held();
    }
}
