package aimc.sandbox.world;

import aimc.core.geometry.Pos;
import aimc.sandbox.blocks.Fire;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;

/** Gives fire its ticks, and lava the random ticks in which it starts fires: the game rule {@code doFireTick}. */
final class Fires {
    /** Lava gets the random ticks of this many ticks together, which spares a look at every chunk in each. */
    private static final int LAVA_INTERVAL = 16;

    private final Dimension dimension;
    private final Random random;
    private final BlockIndex hot;
    private final Map<Pos, Long> due = new LinkedHashMap<>();
    private long now;

    Fires(Dimension dimension) {
        this.dimension = dimension;
        random = dimension.cells().random();
        hot = new BlockIndex(dimension, state -> Fire.is(state) || state.is("minecraft:lava"), this::await);
    }

    void tick() {
        now++;
        Cells cells = dimension.cells();
        for (Pos chunk : now % LAVA_INTERVAL == 0 ? dimension.chunks().nearPlayers() : List.<Pos>of()) {
            List<Pos> blocks = hot.in(chunk);
            int picks = (int) (blocks.size() * LAVA_INTERVAL * Fire.LAVA_TICK_CHANCE + random.nextDouble());
            for (; picks > 0 && !blocks.isEmpty(); picks--) {
                Fire.sparkFromLava(cells, blocks.get(random.nextInt(blocks.size())));
            }
        }
        List<Pos> ready = due.keySet().stream().filter(pos -> due.get(pos) <= now && dimension.chunks().isTicking(pos))
            .toList();
        for (Pos pos : ready) {
            due.remove(pos);
            if (Fire.is(cells.get(pos))) {
                await(pos);
                Fire.tick(cells, pos, dimension.entities().difficulty().ordinal());
            }
        }
    }

    private void await(Pos pos) {
        if (Fire.is(dimension.cells().get(pos))) {
            due.computeIfAbsent(pos, key -> now + 30 + random.nextInt(10));
        }
    }
}
