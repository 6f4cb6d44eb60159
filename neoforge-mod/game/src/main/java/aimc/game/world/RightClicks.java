package aimc.game.world;

import aimc.core.port.Verdict;
import aimc.game.entity.AgentEntity;
import java.util.List;
import java.util.function.Supplier;
import net.minecraft.commands.arguments.EntityAnchorArgument;
import net.minecraft.core.BlockPos;
import net.minecraft.world.InteractionHand;
import net.minecraft.world.InteractionResult;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.entity.Leashable;
import net.minecraft.world.entity.ai.attributes.AttributeInstance;
import net.minecraft.world.entity.ai.attributes.Attributes;
import net.minecraft.world.item.BottleItem;
import net.minecraft.world.item.BucketItem;
import net.minecraft.world.item.EnderpearlItem;
import net.minecraft.world.item.Item;
import net.minecraft.world.item.ItemStack;
import net.minecraft.world.item.TridentItem;
import net.minecraft.world.level.ClipContext;
import net.minecraft.world.level.Level;
import net.minecraft.world.level.block.BedBlock;
import net.minecraft.world.level.block.RespawnAnchorBlock;
import net.minecraft.world.level.block.state.BlockState;
import net.minecraft.world.phys.BlockHitResult;
import net.minecraft.world.phys.HitResult;
import net.minecraft.world.phys.Vec3;
import net.minecraft.world.phys.shapes.VoxelShape;
import net.neoforged.neoforge.capabilities.Capabilities;
import net.neoforged.neoforge.common.CommonHooks;

/** One right-click, in the order in which a player's client and the server try its meanings. */
record RightClicks(AgentFakePlayer player, AgentEntity agent) {
    private static final InteractionHand HAND = InteractionHand.MAIN_HAND;
    private static final double SHORTEST_RAY = 0.01;
    /** A longer lead snaps. */
    private static final double LEAD_RANGE = 10;

    Verdict onBlock(BlockHitResult hit) {
        BlockPos pos = hit.getBlockPos();
        ItemStack stack = player.getMainHandItem();
        if (!player.mayTouch(pos) || !player.ownerMay(OwnersClaims.Protection.INTERACT_BLOCK, pos)
            || !stack.isEmpty() && !mayEdit(hit)) {
            return Verdict.PROTECTED;
        }
        Level level = player.level();
        if (explodes(level.getBlockState(pos), level) && (stack.isEmpty() || !player.isSecondaryUseActive())) {
            return Verdict.NO_EFFECT;
        }
        // A crosshair passes through air and fluids.
        InteractionResult result = level.getBlockState(pos).getShape(level, pos).isEmpty() ? InteractionResult.PASS
            : guarded(() -> player.gameMode.useItemOn(player, level, stack, HAND, hit));
        if (player.wasRefusedPlacing()) {
            // The game refills the stack that it began with, but a bucket of powder snow has been swapped by then.
            player.setItemInHand(HAND, stack);
            return Verdict.PROTECTED;
        }
        if (result != InteractionResult.PASS || player.wasRefusedClick() || stack.isEmpty()) {
            return verdict(result);
        }
        if (!holdsFluid(stack)) {
            return inAir(player.getEyePosition().distanceTo(hit.getLocation()) + 1);
        }
        leanInto(hit);
        return verdict(useItem(SHORTEST_RAY));
    }

    Verdict onEntity(Entity target, Vec3 point) {
        BlockPos pos = target.blockPosition();
        if (!player.mayTouch(pos) || !player.ownerMay(OwnersClaims.Protection.INTERACT_ENTITY, pos, target)) {
            return Verdict.PROTECTED;
        }
        Vec3 offset = point.subtract(target.position());
        InteractionResult result = CommonHooks.onInteractEntityAt(player, target, offset, HAND);
        if (result != null) {
            return result.consumesAction() ? Verdict.DONE : Verdict.PROTECTED;
        }
        result = target.interactAt(player, offset, HAND);
        if (!result.consumesAction()) {
            result = player.interactOn(target, HAND);
        }
        if (target instanceof Leashable led && led.getLeashHolder() == player) {
            // The fake player stays where it last acted.
            led.setLeashedTo(agent, true);
        }
        return verdict(result);
    }

    Verdict inAir(double reach) {
        ItemStack stack = player.getMainHandItem();
        if (player.ownerIsSpectator()) {
            return Verdict.PROTECTED;
        }
        // A pearl would move nobody, and the agent could not pick a trident up again.
        if (stack.isEmpty() || stack.getItem() instanceof EnderpearlItem || stack.getItem() instanceof TridentItem) {
            return Verdict.NO_EFFECT;
        }
        if (stack.getUseDuration(player) <= 0) {
            for (ClipContext.Fluid fluids : ClipContext.Fluid.values()) {
                BlockHitResult hit = reaching(reach, () -> Item.getPlayerPOVHitResult(player.level(), player, fluids));
                if (hit.getType() == HitResult.Type.BLOCK && !mayEdit(hit)) {
                    return Verdict.PROTECTED;
                }
            }
        }
        return verdict(useItem(reach));
    }

    /** A click ties up or lets go only what the player who clicks is leading. */
    Verdict holdingLeads(Supplier<Verdict> click) {
        List<Leashable> led = agent.level().getEntities(agent, agent.getBoundingBox().inflate(LEAD_RANGE),
            near -> near instanceof Leashable animal && animal.getLeashHolder() == agent)
            .stream().map(Leashable.class::cast).toList();
        led.forEach(animal -> animal.getLeashData().setLeashHolder(player));
        try {
            return click.get();
        } finally {
            led.stream().filter(animal -> animal.getLeashHolder() == player)
                .forEach(animal -> animal.getLeashData().setLeashHolder(agent));
        }
    }

    /** The agent neither sleeps nor respawns, so the blast is all that it would get. */
    private static boolean explodes(BlockState state, Level level) {
        return state.getBlock() instanceof BedBlock && !BedBlock.canSetSpawn(level)
            || state.getBlock() instanceof RespawnAnchorBlock && !RespawnAnchorBlock.canSetSpawn(level);
    }

    /** A bucket's work fires no event that a claim could cancel. */
    private boolean mayEdit(BlockHitResult hit) {
        return mayEdit(hit.getBlockPos()) && mayEdit(hit.getBlockPos().relative(hit.getDirection()));
    }

    private boolean mayEdit(BlockPos pos) {
        return player.mayTouch(pos) && player.ownerMay(OwnersClaims.Protection.EDIT_BLOCK, pos);
    }

    private static boolean holdsFluid(ItemStack stack) {
        return stack.getItem() instanceof BucketItem || stack.getItem() instanceof BottleItem
            || stack.getCapability(Capabilities.FluidHandler.ITEM) != null;
    }

    /**
     * The item casts a ray of its own, which a tuft of grass could turn to another cell. One that starts inside a shape
     * hits that, on the face that it points away from.
     */
    private void leanInto(BlockHitResult hit) {
        BlockPos pos = hit.getBlockPos();
        BlockState state = player.level().getBlockState(pos);
        VoxelShape outline = state.getShape(player.level(), pos);
        VoxelShape shape = outline.isEmpty() ? state.getFluidState().getShape(player.level(), pos) : outline;
        Vec3 eye = shape.isEmpty() ? pos.getCenter() : shape.toAabbs().getFirst().move(pos).getCenter();
        player.setPos(eye.x, eye.y - player.getEyeHeight(), eye.z);
        player.lookAt(EntityAnchorArgument.Anchor.EYES, eye.relative(hit.getDirection(), -1));
    }

    private InteractionResult useItem(double reach) {
        return agent.outOfTheWay(() -> reaching(reach,
            () -> guarded(() -> player.gameMode.useItem(player, player.level(), player.getMainHandItem(), HAND))));
    }

    private <T> T reaching(double reach, Supplier<T> action) {
        AttributeInstance range = player.getAttribute(Attributes.BLOCK_INTERACTION_RANGE);
        double usual = range.getBaseValue();
        range.setBaseValue(reach);
        try {
            return action.get();
        } finally {
            range.setBaseValue(usual);
        }
    }

    /** After an item that threw, the level would hold back every later block update. */
    private InteractionResult guarded(Supplier<InteractionResult> action) {
        try {
            return action.get();
        } finally {
            player.level().captureBlockSnapshots = false;
            player.level().capturedBlockSnapshots.clear();
        }
    }

    /** A mod that cancels a click with success has done something with it, as harvesting mods do. */
    private Verdict verdict(InteractionResult result) {
        return result.consumesAction() ? Verdict.DONE
            : player.wasRefusedClick() || player.wasRefusedPlacing() ? Verdict.PROTECTED : Verdict.NO_EFFECT;
    }
}
