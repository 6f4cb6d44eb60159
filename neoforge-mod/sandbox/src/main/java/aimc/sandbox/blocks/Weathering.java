package aimc.sandbox.blocks;

import aimc.core.geometry.Pos;
import aimc.sandbox.data.BlockState;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What random ticks do to copper that is not waxed. */
final class Weathering {
    private static final List<String> STAGES = List.of("", "exposed_", "weathered_", "oxidized_");
    private static final Pattern COPPER = Pattern.compile("(|exposed_|weathered_|oxidized_)"
        + "(copper(?:|_block|_door|_trapdoor|_grate|_bulb)|chiseled_copper|cut_copper(?:|_stairs|_slab))");
    private static final float CHANCE = 0.05688889f;
    private static final float FRESH_SHARE = 0.75f;
    private static final int RANGE = 4;

    private Weathering() { }

    /** A door goes by its lower half. */
    static boolean canTurn(BlockState state) {
        int stage = stage(state);
        return stage >= 0 && stage < STAGES.size() - 1 && !"upper".equals(state.get("half"));
    }

    static void await(Grid grid, Pos pos, BlockState state) {
        if (canTurn(state)) {
            grid.schedule(pos, Grid.Timer.GROWTH, Timers.untilRandomTick(grid));
        }
    }

    static void tick(Grid grid, Pos pos, BlockState state) {
        int stage = stage(state);
        if (grid.random().nextFloat() < CHANCE && grid.random().nextFloat() < readiness(grid, pos, stage)) {
            String name = Kind.nameOf(state).substring(STAGES.get(stage).length()).replace("_block", "");
            grid.set(pos, grid.block(STAGES.get(stage + 1) + name).like(state));
        }
        await(grid, pos, grid.get(pos));
    }

    /** Fresher copper nearby stops it, and copper of its own stage slows it. */
    private static float readiness(Grid grid, Pos pos, int stage) {
        int older = 0;
        int alike = 0;
        int span = 2 * RANGE + 1;
        for (int i = 0; i < span * span * span; i++) {
            int dx = i % span - RANGE;
            int dy = i / span % span - RANGE;
            int dz = i / (span * span) - RANGE;
            int apart = Math.abs(dx) + Math.abs(dy) + Math.abs(dz);
            int other = apart == 0 || apart > RANGE ? -1 : stage(grid.get(pos.offset(dx, dy, dz)));
            if (other >= 0 && other < stage) {
                return 0;
            }
            older += other > stage ? 1 : 0;
            alike += other == stage ? 1 : 0;
        }
        float share = (older + 1f) / (older + alike + 1);
        return share * share * (stage == 0 ? FRESH_SHARE : 1);
    }

    /** From 0 for fresh copper, or -1 for any other block. */
    private static int stage(BlockState state) {
        if (!state.block().contains("copper")) {
            return -1;
        }
        Matcher name = COPPER.matcher(Kind.nameOf(state));
        return name.matches() ? STAGES.indexOf(name.group(1)) : -1;
    }
}
