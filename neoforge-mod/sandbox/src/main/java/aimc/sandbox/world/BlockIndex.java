package aimc.sandbox.world;

import aimc.core.content.BlockType;
import aimc.core.geometry.Pos;
import aimc.sandbox.data.BlockState;
import aimc.sandbox.data.GameData;
import aimc.sandbox.terrain.Terrain;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** Knows where the blocks of some kind are, in the chunks round players. A chunk is searched when first asked for. */
public final class BlockIndex {
    private final Chunks chunks;
    private final boolean[] wanted;
    private final Consumer<Pos> onFound;
    private final Map<Pos, List<Pos>> byChunk = new HashMap<>();
    private List<Pos> kept = List.of();

    /** {@code onFound} hears of each such block that a search finds, or that is set anywhere. */
    public BlockIndex(Dimension dimension, Predicate<BlockState> kind, Consumer<Pos> onFound) {
        chunks = dimension.chunks();
        this.onFound = onFound;
        GameData data = dimension.cells().data();
        wanted = new boolean[data.blocks().stream().mapToInt(BlockType::stateCount).sum()];
        for (int id = 0; id < wanted.length; id++) {
            wanted[id] = kind.test(data.state(id));
        }
        dimension.cells().watch(this::changed);
    }

    /** {@code chunk} is one of {@link Chunks#nearPlayers}. The list changes as the blocks do. */
    public List<Pos> in(Pos chunk) {
        if (kept != chunks.nearPlayers()) {
            kept = chunks.nearPlayers();
            byChunk.keySet().retainAll(Set.copyOf(kept));
        }
        return byChunk.computeIfAbsent(chunk, this::search);
    }

    private List<Pos> search(Pos chunk) {
        List<Pos> found = new ArrayList<>();
        for (int y = Terrain.MIN_Y; y < Terrain.MIN_Y + Terrain.HEIGHT; y += 16) {
            char[] section = chunks.section(chunk.x(), y >> 4, chunk.z());
            for (int cell = 0; section != null && cell < section.length; cell++) {
                if (wanted[section[cell]]) {
                    found.add(new Pos(chunk.x() * 16, y, chunk.z() * 16).offset(cell & 15, cell >> 8, cell >> 4 & 15));
                }
            }
        }
        found.forEach(onFound);
        return found;
    }

    private void changed(Pos pos, BlockState state) {
        List<Pos> known = byChunk.getOrDefault(new Pos(pos.x() >> 4, 0, pos.z() >> 4), new ArrayList<>());
        known.remove(pos);
        if (wanted[state.id()]) {
            known.add(pos);
            onFound.accept(pos);
        }
    }
}
