package aimc.sandbox.blocks;

import aimc.core.content.Fluid;
import aimc.core.content.StateFacts;
import aimc.core.geometry.Face;
import aimc.core.geometry.Pos;
import aimc.core.geometry.Vec;
import aimc.sandbox.data.BlockState;

/** The depth and current of the fluid in a cell. */
public final class Fluids {
    private static final float LEVELS = 9;
    private static final int FULL = 8;

    private Fluids() { }

    public static boolean isSource(BlockState state) {
        return state.facts().fluidLevel() == FULL && (Kind.of(state) != Kind.LIQUID || "0".equals(state.get("level")));
    }

    public static boolean isWater(BlockState state) {
        return state.facts().fluid() == Fluid.WATER;
    }

    private static boolean isFalling(BlockState state) {
        return state.facts().fluidLevel() == FULL && !isSource(state);
    }

    /** What stays in a cell when its block is taken away. */
    public static BlockState leftBehind(Grid grid, BlockState state) {
        return Kind.of(state) == Kind.LIQUID ? state : grid.block(isWater(state) ? "water" : "air");
    }

    /** The state as it would be in a cell that now holds {@code replaced}: waterlogged only in a source. */
    public static BlockState soaked(BlockState state, BlockState replaced) {
        return state.get("waterlogged") == null ? state
            : States.with(state, "waterlogged", isWater(replaced) && isSource(replaced));
    }

    /** How much of the cell is filled, from 0 to 1. */
    public static float height(Grid grid, int x, int y, int z) {
        StateFacts facts = grid.get(x, y, z).facts();
        if (facts.fluid() == Fluid.NONE) {
            return 0;
        }
        return grid.get(x, y + 1, z).facts().fluid() == facts.fluid() ? 1 : facts.fluidLevel() / LEVELS;
    }

    /** The direction in which the cell's fluid pushes, or zero where it is still. */
    public static Vec current(Grid grid, int x, int y, int z) {
        BlockState state = grid.get(x, y, z);
        StateFacts own = state.facts();
        double east = 0;
        double south = 0;
        for (Face side : Faces.SIDES) {
            BlockState next = grid.get(x + side.dx(), y, z + side.dz());
            int drop = 0;
            if (next.facts().fluid() == own.fluid()) {
                drop = own.fluidLevel() - next.facts().fluidLevel();
            } else if (next.facts().fluid() == Fluid.NONE && !next.blocksMotion()) {
                StateFacts lower = grid.get(x + side.dx(), y - 1, z + side.dz()).facts();
                drop = lower.fluid() == own.fluid() ? own.fluidLevel() + FULL - lower.fluidLevel() : 0;
            }
            east += side.dx() * drop;
            south += side.dz() * drop;
        }
        Vec level = new Vec(east, 0, south).unit();
        return isFalling(state) && runsDownWall(grid, new Pos(x, y, z)) ? level.plus(0, -6, 0).unit() : level;
    }

    private static boolean runsDownWall(Grid grid, Pos pos) {
        for (Face side : Faces.SIDES) {
            for (int up = 0; up <= 1; up++) {
                BlockState wall = grid.get(pos.offset(side.dx(), up, side.dz()));
                if (States.isSturdy(wall, side) && !wall.is("minecraft:ice") && !isWater(wall)) {
                    return true;
                }
            }
        }
        return false;
    }
}
