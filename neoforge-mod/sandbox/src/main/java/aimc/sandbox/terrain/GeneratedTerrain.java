package aimc.sandbox.terrain;

import aimc.core.geometry.Box;
import aimc.core.geometry.Vec;
import aimc.sandbox.data.GameData;
import java.util.List;
import java.util.Optional;

/** An endless world made from a seed. It resembles the game's overworld, but is not the game's generator. */
final class GeneratedTerrain implements Terrain {
    private static final int BEDROCK_LAYERS = 5;
    private static final int DEEPSLATE_FADES_BY = 8;
    private static final int LAVA_LEVEL = -55;
    private static final int SOIL = 3;
    private static final int MOUNTAIN = 100;
    private static final int SPAWN_STEP = 3;
    private static final int GLADE_RADIUS = 10;

    private final Noise world;
    private final Noise speckle;
    private final Noise shores;
    private final Landscape landscape;
    private final Forest forest;
    private final Veins veins;
    private final Palette blocks;
    private final Vec spawn;

    private record Palette(
        char bedrock, char deepslate, char stone, char dirt, char grassBlock, char sand, char gravel, char water,
        char lava, char grass, char dandelion, char poppy
    ) { }

    GeneratedTerrain(long seed, GameData data) {
        world = new Noise(seed);
        speckle = world.fork("speckle");
        shores = world.fork("shores");
        landscape = new Landscape(world);
        forest = new Forest(world, landscape, data);
        veins = new Veins(world, data);
        blocks = new Palette(id(data, "bedrock"), id(data, "deepslate"), id(data, "stone"), id(data, "dirt"),
            id(data, "grass_block"), id(data, "sand"), id(data, "gravel"), id(data, "water"), id(data, "lava"),
            id(data, "short_grass"), id(data, "dandelion"), id(data, "poppy"));
        int rings = (int) ENDLESS.x1() / SPAWN_STEP;
        spawn = RingSearch.nearest(rings, (i, j) -> glade(i * SPAWN_STEP, j * SPAWN_STEP)).orElseThrow();
    }

    private static char id(GameData data, String block) {
        return (char) data.parseState(block).id();
    }

    @Override
    public Box bounds() {
        return ENDLESS;
    }

    @Override
    public Vec spawn() {
        return spawn;
    }

    /** A place to stand if the column is in the open, on gentle dry ground, with a few trees a short walk away. */
    private Optional<Vec> glade(int x, int z) {
        if (!landscape.isMeadow(x, z)) {
            return Optional.empty();
        }
        int height = landscape.height(x, z);
        for (int dx = -GLADE_RADIUS; dx <= GLADE_RADIUS; dx += 2) {
            for (int dz = -GLADE_RADIUS; dz <= GLADE_RADIUS; dz += 2) {
                if (!landscape.isMeadow(x + dx, z + dz) || Math.abs(landscape.height(x + dx, z + dz) - height) > 4) {
                    return Optional.empty();
                }
            }
        }
        int clearing = Tree.REACH + 1;
        boolean open = forest.treesIn(x - clearing, z - clearing, 2 * clearing + 1).isEmpty();
        boolean wooded = forest.treesIn(x - GLADE_RADIUS, z - GLADE_RADIUS, 2 * GLADE_RADIUS + 1).size() >= 4;
        return open && wooded ? Optional.of(new Vec(x + 0.5, height + 1, z + 0.5)) : Optional.empty();
    }

    @Override
    public char[][] chunk(int chunkX, int chunkZ) {
        ChunkDraft chunk = new ChunkDraft(chunkX, chunkZ);
        // With a rim of one column, so the chunk's own begin at index 1.
        int[][] heights = new int[18][18];
        int top = MIN_Y;
        for (int i = 0; i < 18; i++) {
            for (int j = 0; j < 18; j++) {
                heights[i][j] = landscape.height(chunk.west + i - 1, chunk.north + j - 1);
                top = Math.max(top, heights[i][j]);
            }
        }
        Caves caves = new Caves(world, chunk, top);
        for (int x = 0; x < 16; x++) {
            for (int z = 0; z < 16; z++) {
                int height = heights[x + 1][z + 1];
                int lowest = Math.min(Math.min(heights[x][z + 1], heights[x + 2][z + 1]),
                    Math.min(height, Math.min(heights[x + 1][z], heights[x + 1][z + 2])));
                int ceiling = landscape.caveCeiling(chunk.west + x, chunk.north + z, height, lowest);
                fillColumn(chunk, x, z, height, ceiling, caves.column(x, z));
            }
        }
        veins.scatter(chunk, top >= MOUNTAIN);
        putDirtUnder(forest.plant(chunk), chunk);
        return chunk.sections;
    }

    private void fillColumn(ChunkDraft chunk, int x, int z, int height, int caveCeiling, boolean[] hollow) {
        int worldX = chunk.west + x;
        int worldZ = chunk.north + z;
        boolean grassy = Landscape.isGrassy(height);
        char soil = grassy ? blocks.dirt : shores.smooth(worldX, worldZ, 19) > 0.3 ? blocks.gravel : blocks.sand;
        for (int y = MIN_Y; y <= height; y++) {
            if (y >= MIN_Y + BEDROCK_LAYERS && y <= caveCeiling && hollow[y - MIN_Y]) {
                chunk.set(x, y, z, y <= LAVA_LEVEL ? blocks.lava : ChunkDraft.AIR);
            } else if (y < height - SOIL) {
                chunk.set(x, y, z, rock(worldX, y, worldZ));
            } else {
                chunk.set(x, y, z, grassy && y == height ? blocks.grassBlock : soil);
            }
        }
        for (int y = height + 1; y <= Landscape.SEA; y++) {
            chunk.set(x, y, z, blocks.water);
        }
        double roll = speckle.chance(worldX, height, worldZ);
        if (roll < 0.15 && chunk.get(x, height, z) == blocks.grassBlock) {
            chunk.set(x, height + 1, z, roll < 0.005 ? blocks.poppy : roll < 0.01 ? blocks.dandelion : blocks.grass);
        }
    }

    private char rock(int x, int y, int z) {
        if (y >= DEEPSLATE_FADES_BY) {
            return blocks.stone;
        }
        if (y > 0) {
            return speckle.chance(x, y, z) * DEEPSLATE_FADES_BY < y ? blocks.stone : blocks.deepslate;
        }
        int layer = y - MIN_Y;
        boolean bedrock = layer < BEDROCK_LAYERS && speckle.chance(x, y, z) * BEDROCK_LAYERS >= layer;
        return bedrock ? blocks.bedrock : blocks.deepslate;
    }

    private void putDirtUnder(List<Tree> trees, ChunkDraft chunk) {
        for (Tree tree : trees) {
            if (ChunkDraft.holds(tree.x() - chunk.west, tree.base(), tree.z() - chunk.north)) {
                chunk.set(tree.x() - chunk.west, tree.base() - 1, tree.z() - chunk.north, blocks.dirt);
            }
        }
    }
}
