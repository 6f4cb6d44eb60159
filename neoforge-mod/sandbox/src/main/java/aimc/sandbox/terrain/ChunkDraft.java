package aimc.sandbox.terrain;

/** A chunk being made. Cells have x and z from 0 to 15 and the world's y; they start as air. */
final class ChunkDraft {
    static final char AIR = 0;

    final int west;
    final int north;
    final char[][] sections = new char[Terrain.SECTIONS][];

    ChunkDraft(int chunkX, int chunkZ) {
        west = chunkX << 4;
        north = chunkZ << 4;
    }

    static boolean holds(int x, int y, int z) {
        return (x | z) >>> 4 == 0 && y >= Terrain.MIN_Y && y < Terrain.MIN_Y + Terrain.HEIGHT;
    }

    char get(int x, int y, int z) {
        char[] section = sections[y - Terrain.MIN_Y >> 4];
        return section == null ? AIR : section[(y & 15) << 8 | z << 4 | x];
    }

    void set(int x, int y, int z, char state) {
        int index = y - Terrain.MIN_Y >> 4;
        if (sections[index] == null) {
            if (state == AIR) {
                return;
            }
            sections[index] = new char[4096];
        }
        sections[index][(y & 15) << 8 | z << 4 | x] = state;
    }
}
