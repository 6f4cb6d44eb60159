package aimc.sandbox.terrain;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import aimc.core.content.Fluid;
import aimc.core.content.Trait;
import aimc.core.geometry.Face;
import aimc.core.geometry.Pos;
import aimc.sandbox.data.BlockState;
import aimc.sandbox.data.GameData;
import java.util.Arrays;
import java.util.HashMap;
import java.util.IntSummaryStatistics;
import java.util.Map;
import java.util.stream.LongStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class GeneratedTerrainTest {
    private static final int SAMPLED_CHUNKS = 200;
    /** The heights at which each block was found, in chunks far apart. */
    private static final Map<String, IntSummaryStatistics> CENSUS = new HashMap<>();

    private static Terrain world(long seed) {
        return Terrain.open("generated", seed, GameData.load());
    }

    @BeforeAll
    static void takeCensus() {
        Survey survey = new Survey(world(7));
        for (int i = 0; i < SAMPLED_CHUNKS; i++) {
            survey.visit(i * 11 - 1000, i % 17 * 13 - 100, (cell, state) ->
                CENSUS.computeIfAbsent(state.block(), id -> new IntSummaryStatistics()).accept(cell.y()));
        }
    }

    @Test
    void aChunkDependsOnItsSeedAndPlaceAlone() {
        Terrain used = world(1);
        Arrays.fill(used.chunk(3, -4)[0], (char) 0);
        used.chunk(2, -4);
        assertArrayEquals(world(1).chunk(3, -4), used.chunk(3, -4));
        assertFalse(Arrays.deepEquals(world(2).chunk(3, -4), used.chunk(3, -4)));
    }

    static LongStream seeds() {
        return LongStream.concat(LongStream.range(-5, 25), LongStream.of(Long.MIN_VALUE, Long.MAX_VALUE));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void spawnIsSafeAndNearTrees(long seed) {
        Terrain terrain = world(seed);
        Survey survey = new Survey(terrain);
        survey.assertSafeSpawn();
        int logs = 0;
        for (int i = 0; i < 21 * 21 * 17; i++) {
            Pos cell = terrain.spawn().cell().offset(i % 21 - 10, i / 441 - 5, i / 21 % 21 - 10);
            logs += survey.at(cell).in("minecraft:logs") ? 1 : 0;
        }
        assertTrue(logs >= 16, logs + " logs");
    }

    /** Counts are per chunk in an area saved by 1.21, bar copper, which that area's dripstone caves raise. */
    @ParameterizedTest
    @CsvSource({
        "coal, 91, -4, 319", "iron, 76, -64, 319", "copper, 85, -20, 116", "gold, 25, -64, 36",
        "redstone, 35, -64, 19", "lapis, 25, -64, 68", "diamond, 24, -64, 20",
    })
    void oresHaveTheirDepthsAndCounts(String ore, double perChunk, int lowest, int highest) {
        IntSummaryStatistics found = new IntSummaryStatistics();
        for (String rock : new String[] {"minecraft:", "minecraft:deepslate_"}) {
            found.combine(CENSUS.get(rock + ore + "_ore"));
        }
        assertEquals(perChunk, found.getCount() / (double) SAMPLED_CHUNKS, perChunk * 0.2);
        assertTrue(found.getMin() >= lowest && found.getMax() <= highest, found.toString());
    }

    @ParameterizedTest
    @CsvSource({
        "bedrock, -64, -60", "deepslate, -63, 7", "lava, -59, -55", "water, 30, 62", "sand, 30, 63",
        "gravel, -63, 160", "grass_block, 64, 160", "short_grass, 65, 160", "oak_log, 65, 160", "birch_log, 65, 160",
        "spruce_log, 65, 160",
    })
    void blocksLieInTheirLayers(String block, int lowest, int highest) {
        IntSummaryStatistics found = CENSUS.get("minecraft:" + block);
        assertTrue(found.getMin() >= lowest && found.getMax() <= highest, found.toString());
    }

    @Test
    void thereAreHillsAndCaves() {
        assertTrue(CENSUS.get("minecraft:grass_block").getMax() > 90);
        Survey survey = new Survey(world(7));
        long hollow = LongStream.range(0, 64 * 64 * 64)
            .filter(i -> survey.at(new Pos((int) i & 63, (int) (i >> 12) - 40, (int) i >> 6 & 63)).id() == 0).count();
        assertEquals(0.07, hollow / (64.0 * 64 * 64), 0.05);
    }

    /** Across chunk edges too: no leaf would change its distance, and no fluid would flow. */
    @ParameterizedTest
    @CsvSource({"1, 0", "2, -40", "3, 1000000"})
    void theWorldStartsAtRest(long seed, int corner) {
        Survey survey = new Survey(world(seed));
        int[] leaves = {0};
        for (int i = 0; i < 64; i++) {
            survey.visit(corner + i % 8 * 3, corner + i / 8 * 3, (cell, state) -> {
                if (state.in("minecraft:leaves")) {
                    int nearest = Face.ALL.stream().mapToInt(face -> distance(survey.at(cell.beyond(face)))).min()
                        .orElseThrow();
                    assertEquals(nearest + 1, distance(state), cell::toString);
                    leaves[0]++;
                } else if (state.facts().fluid() != Fluid.NONE) {
                    assertFalse(Face.ALL.stream().anyMatch(face ->
                        face != Face.UP && survey.at(cell.beyond(face)).facts().has(Trait.AIR)), cell::toString);
                }
            });
        }
        assertTrue(leaves[0] > 1000);
    }

    private static int distance(BlockState state) {
        if (state.in("minecraft:leaves")) {
            return Integer.parseInt(state.get("distance"));
        }
        return state.in("minecraft:logs") ? 0 : 7;
    }
}
