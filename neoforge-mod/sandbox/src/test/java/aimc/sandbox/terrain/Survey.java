package aimc.sandbox.terrain;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import aimc.core.content.Fluid;
import aimc.core.geometry.Face;
import aimc.core.geometry.Pos;
import aimc.sandbox.data.BlockState;
import aimc.sandbox.data.GameData;
import java.util.HashMap;
import java.util.Map;
import java.util.function.BiConsumer;

/** Reads a terrain cell by cell. */
final class Survey {
    private final GameData data = GameData.load();
    private final Terrain terrain;
    private final Map<Pos, char[][]> chunks = new HashMap<>();

    Survey(Terrain terrain) {
        this.terrain = terrain;
    }

    BlockState at(Pos cell) {
        char[][] chunk = chunks.computeIfAbsent(new Pos(cell.x() >> 4, 0, cell.z() >> 4),
            key -> terrain.chunk(key.x(), key.z()));
        char[] section = chunk[(cell.y() + 64) / 16];
        return data.state(section == null ? 0 : section[(cell.y() & 15) << 8 | (cell.z() & 15) << 4 | cell.x() & 15]);
    }

    /** Visits every block but air in a chunk. */
    void visit(int chunkX, int chunkZ, BiConsumer<Pos, BlockState> visitor) {
        char[][] chunk = terrain.chunk(chunkX, chunkZ);
        for (int s = 0; s < chunk.length; s++) {
            for (int i = 0; chunk[s] != null && i < 4096; i++) {
                if (chunk[s][i] != 0) {
                    Pos cell = new Pos(chunkX * 16 + (i & 15), s * 16 - 64 + (i >> 8), chunkZ * 16 + (i >> 4 & 15));
                    visitor.accept(cell, data.state(chunk[s][i]));
                }
            }
        }
    }

    void assertSafeSpawn() {
        assertTrue(terrain.bounds().contains(terrain.spawn()));
        Pos feet = terrain.spawn().cell();
        BlockState ground = at(feet.beyond(Face.DOWN));
        assertTrue(ground.isSturdy(Face.UP), ground.toString());
        assertFalse(ground.in("minecraft:leaves") || ground.in("minecraft:logs"), ground.toString());
        for (Pos cell = feet; cell.y() < 320; cell = cell.beyond(Face.UP)) {
            assertTrue(at(cell).facts().collision().isEmpty(), at(cell).toString());
            assertEquals(Fluid.NONE, at(cell).facts().fluid());
        }
    }
}
