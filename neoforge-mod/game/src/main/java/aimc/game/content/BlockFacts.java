package aimc.game.content;

import aimc.core.content.Fluid;
import aimc.core.content.StateFacts;
import aimc.core.content.Trait;
import aimc.core.geometry.Box;
import aimc.game.common.Aimc;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import net.minecraft.core.BlockPos;
import net.minecraft.core.Direction;
import net.minecraft.tags.BlockTags;
import net.minecraft.world.level.BlockGetter;
import net.minecraft.world.level.EmptyBlockGetter;
import net.minecraft.world.level.block.BaseFireBlock;
import net.minecraft.world.level.block.BasePressurePlateBlock;
import net.minecraft.world.level.block.BigDripleafBlock;
import net.minecraft.world.level.block.Block;
import net.minecraft.world.level.block.Blocks;
import net.minecraft.world.level.block.BrushableBlock;
import net.minecraft.world.level.block.BubbleColumnBlock;
import net.minecraft.world.level.block.CactusBlock;
import net.minecraft.world.level.block.CampfireBlock;
import net.minecraft.world.level.block.DoorBlock;
import net.minecraft.world.level.block.FallingBlock;
import net.minecraft.world.level.block.FenceGateBlock;
import net.minecraft.world.level.block.LavaCauldronBlock;
import net.minecraft.world.level.block.MagmaBlock;
import net.minecraft.world.level.block.PointedDripstoneBlock;
import net.minecraft.world.level.block.Portal;
import net.minecraft.world.level.block.PowderSnowBlock;
import net.minecraft.world.level.block.ScaffoldingBlock;
import net.minecraft.world.level.block.SculkSensorBlock;
import net.minecraft.world.level.block.SculkShriekerBlock;
import net.minecraft.world.level.block.SnowLayerBlock;
import net.minecraft.world.level.block.SoundType;
import net.minecraft.world.level.block.SweetBerryBushBlock;
import net.minecraft.world.level.block.TrapDoorBlock;
import net.minecraft.world.level.block.TripWireBlock;
import net.minecraft.world.level.block.TurtleEggBlock;
import net.minecraft.world.level.block.WebBlock;
import net.minecraft.world.level.block.WitherRoseBlock;
import net.minecraft.world.level.block.state.BlockState;
import net.minecraft.world.level.block.state.properties.DripstoneThickness;
import net.minecraft.world.level.material.FluidState;
import net.minecraft.world.level.pathfinder.PathType;
import net.minecraft.world.phys.shapes.Shapes;
import net.minecraft.world.phys.shapes.VoxelShape;
import net.neoforged.neoforge.common.NeoForgeMod;

/** Reads a block state apart from any world. It goes by class, tag and behaviour, so that modded blocks work. */
final class BlockFacts {
    private static final BlockGetter NOWHERE = EmptyBlockGetter.INSTANCE;
    private static final List<Box> CUBE = List.of(new Box(0, 0, 0, 1, 1, 1));
    private static final Set<PathType> HARMFUL = EnumSet.of(PathType.LAVA, PathType.DAMAGE_FIRE, PathType.DAMAGE_OTHER);

    /** A modpack has 100,000s of states, and few kinds of them. */
    private final Map<StateFacts, StateFacts> shared = new HashMap<>();
    private final Set<Block> complainedOf = new LinkedHashSet<>();

    StateFacts of(BlockState state) {
        try {
            return shared.computeIfAbsent(read(state), facts -> facts);
        } catch (RuntimeException | LinkageError e) {
            if (complainedOf.add(state.getBlock())) {
                Aimc.LOG.warn("Agents will take {} for an unbreakable cube, as it could not be read: {}",
                    LiveContent.id(state.getBlock()), e.toString());
            }
            return new StateFacts(CUBE, StateFacts.ALL_FACES, -1, Fluid.NONE, 0, 0.6f, 1, 1, Set.of());
        }
    }

    /** A mod's block may ask for a block entity, and there is none here. */
    static int mapColour(BlockState state) {
        try {
            return state.getMapColor(NOWHERE, BlockPos.ZERO).col;
        } catch (RuntimeException | LinkageError e) {
            return 0;
        }
    }

    private static StateFacts read(BlockState state) {
        Block block = state.getBlock();
        VoxelShape shape = state.getCollisionShape(NOWHERE, BlockPos.ZERO);
        // At the origin, a block that shifts is as far north-west as it goes.
        double range = shape.isEmpty() ? 0 : Math.max(0, -2 * state.getOffset(NOWHERE, BlockPos.ZERO).x);
        List<Box> collision = shape.toAabbs().stream()
            .map(box -> new Box(box.minX, box.minY, box.minZ, box.maxX + range, box.maxY, box.maxZ + range)).toList();
        FluidState liquid = state.getFluidState();
        Fluid fluid = liquid.isEmpty() ? Fluid.NONE
            : liquid.getFluidType() == NeoForgeMod.WATER_TYPE.value() ? Fluid.WATER : Fluid.LAVA;
        Set<Trait> traits = EnumSet.noneOf(Trait.class);
        Stream.of(Trait.values()).filter(trait -> has(state, trait, fluid, range > 0)).forEach(traits::add);
        return new StateFacts(collision, covers(state), state.getDestroySpeed(NOWHERE, BlockPos.ZERO), fluid,
            liquid.getAmount(), block.getFriction(), block.getSpeedFactor(), block.getJumpFactor(), traits);
    }

    private static int covers(BlockState state) {
        if (state.is(Blocks.LAVA)) {
            return StateFacts.ALL_FACES;
        }
        return !state.canOcclude() ? 0 : Stream.of(Direction.values())
            .filter(side -> Shapes.faceShapeOccludes(state.getFaceOcclusionShape(NOWHERE, BlockPos.ZERO, side),
                Shapes.empty()))
            .mapToInt(side -> 1 << side.ordinal()).sum();
    }

    private static boolean has(BlockState state, Trait trait, Fluid fluid, boolean shifts) {
        Block block = state.getBlock();
        return switch (trait) {
            case AIR -> state.isAir();
            case REPLACEABLE -> state.canBeReplaced()
                && !(block instanceof SnowLayerBlock && state.getValue(SnowLayerBlock.LAYERS) > 1);
            case NEEDS_TOOL -> state.requiresCorrectToolForDrops();
            case CLIMBABLE -> state.is(BlockTags.CLIMBABLE);
            case PLATFORM -> block instanceof ScaffoldingBlock;
            case FALLS -> block instanceof FallingBlock || block instanceof BrushableBlock;
            case OPENS -> opens(state);
            case HURTS -> fluid == Fluid.LAVA || hurts(state);
            case ENTANGLES -> block instanceof WebBlock || block instanceof SweetBerryBushBlock
                || block instanceof PowderSnowBlock;
            case DELICATE -> block instanceof BigDripleafBlock || block instanceof TurtleEggBlock
                || block instanceof TripWireBlock || block instanceof SculkSensorBlock
                || block instanceof SculkShriekerBlock || block instanceof BasePressurePlateBlock;
            case TRANSPORTS -> block instanceof Portal || block instanceof BubbleColumnBlock
                || state.is(BlockTags.PORTALS);
            case SHIFTS -> shifts;
            case HOLDS_DATA -> state.hasBlockEntity();
        };
    }

    /** A trapdoor does not tell whether a hand opens it, but those that need redstone sound like iron. */
    @SuppressWarnings("deprecation")
    private static boolean opens(BlockState state) {
        Block block = state.getBlock();
        return block instanceof FenceGateBlock || block instanceof DoorBlock door && door.type().canOpenByHand()
            || block instanceof TrapDoorBlock && state.getSoundType() != SoundType.METAL;
    }

    private static boolean hurts(BlockState state) {
        Block block = state.getBlock();
        if (block instanceof CampfireBlock) {
            return state.getValue(CampfireBlock.LIT);
        }
        if (block instanceof SweetBerryBushBlock) {
            return state.getValue(SweetBerryBushBlock.AGE) > 0;
        }
        if (block instanceof PointedDripstoneBlock) {
            return state.getValue(PointedDripstoneBlock.TIP_DIRECTION) == Direction.UP
                && state.getValue(PointedDripstoneBlock.THICKNESS) == DripstoneThickness.TIP;
        }
        return block instanceof BaseFireBlock || block instanceof CactusBlock || block instanceof MagmaBlock
            || block instanceof PowderSnowBlock || block instanceof WitherRoseBlock
            || block instanceof LavaCauldronBlock
            || HARMFUL.contains(state.getBlockPathType(NOWHERE, BlockPos.ZERO, null));
    }
}
