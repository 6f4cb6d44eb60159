package aimc.sandbox.terrain;

import aimc.core.geometry.Box;
import aimc.core.geometry.Vec;

/** A world's blocks before anything has changed them. */
public interface Terrain {
    int MIN_Y = -64;
    int SECTIONS = 24;
    int HEIGHT = SECTIONS * 16;
    /** The game's default world border and build limits. */
    Box ENDLESS = new Box(-29_999_984, MIN_Y, -29_999_984, 29_999_984, MIN_Y + HEIGHT, 29_999_984);

    /** The world border and the build limits. */
    Box bounds();

    /**
     * A chunk's sections from the bottom up, in new arrays that the caller may change. Each holds state ids at
     * {@code y << 8 | z << 4 | x}, or is null if it is all air.
     */
    char[][] chunk(int chunkX, int chunkZ);

    /** Where the first player's feet are: on safe ground under the open sky. */
    Vec spawn();
}
