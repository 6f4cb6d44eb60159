package aimc.sandbox.terrain;

import aimc.core.geometry.Box;
import aimc.core.geometry.Vec;
import aimc.sandbox.data.GameData;
import java.util.Arrays;

/** Bedrock at y=-64 and stone up to y=63, without end. */
public final class FlatTerrain implements Terrain {
    private static final int GROUND = 64;

    private final char stone;
    private final char bedrock;

    public FlatTerrain(GameData data) {
        stone = (char) data.parseState("stone").id();
        bedrock = (char) data.parseState("bedrock").id();
    }

    @Override
    public Box bounds() {
        return ENDLESS;
    }

    @Override
    public char[][] chunk(int chunkX, int chunkZ) {
        char[][] sections = new char[SECTIONS][];
        for (int i = 0; i < (GROUND - MIN_Y) / 16; i++) {
            sections[i] = new char[4096];
            Arrays.fill(sections[i], stone);
        }
        Arrays.fill(sections[0], 0, 256, bedrock);
        return sections;
    }

    @Override
    public Vec spawn() {
        return new Vec(0.5, GROUND, -2.5);
    }
}
