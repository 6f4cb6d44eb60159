package aimc.game.world;

import java.util.ArrayDeque;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.WeakHashMap;
import net.minecraft.core.BlockPos;
import net.minecraft.core.Direction;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.world.level.block.Blocks;
import net.minecraft.world.level.block.piston.PistonMovingBlockEntity;
import net.neoforged.neoforge.event.level.PistonEvent;

/** Moves the record of placed blocks along with the blocks. */
public final class Pistons {
    /** A block is on its way for a few ticks, in which a piston beside it may move too. */
    private static final Set<PistonMovingBlockEntity> FOLLOWED = Collections.newSetFromMap(new WeakHashMap<>());

    private Pistons() { }

    /** Not before the move, when the piston's own head hides from the game what it is going to pull. */
    public static void moved(PistonEvent.Post event) {
        if (!(event.getLevel() instanceof ServerLevel level)) {
            return;
        }
        // What moves hangs together, and has a block or the head in front of the piston.
        Map<BlockPos, BlockPos> origins = new HashMap<>();
        Queue<BlockPos> open = new ArrayDeque<>(List.of(event.getFaceOffsetPos()));
        while (!open.isEmpty()) {
            BlockPos pos = open.remove();
            if (level.isLoaded(pos) && level.getBlockState(pos).is(Blocks.MOVING_PISTON)
                && level.getBlockEntity(pos) instanceof PistonMovingBlockEntity moving && FOLLOWED.add(moving)) {
                if (!moving.isSourcePiston()) {
                    origins.put(pos, pos.relative(moving.getMovementDirection().getOpposite()));
                }
                Direction.stream().map(pos::relative).forEach(open::add);
            }
        }
        PlacedBlocks.move(level, origins);
    }
}
