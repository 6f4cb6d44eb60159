package aimc.sandbox.blocks;

import static org.junit.jupiter.api.Assertions.assertEquals;

import aimc.sandbox.world.Scene;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FlowTest {
    private final Scene scene = new Scene();

    @ParameterizedTest
    @CsvSource({"water, 5, 7, 7", "lava, 30, 3, 6"})
    void spreadsAtItsPaceAndDriesUp(String fluid, int delay, int range, int lastLevel) {
        scene.set(0, 64, 0, fluid).tick(delay * range - 1).expect(range, 64, 0, "air");
        scene.tick(1).expect(range, 64, 0, fluid + "[level=" + lastLevel + "]");
        scene.tick(100).expect(range + 1, 64, 0, "air");
        scene.set(0, 64, 0, "air").tick(300).expect(1, 64, 0, "air");
    }

    @ParameterizedTest
    @CsvSource({"water, 5, air", "water, 6, water", "lava, 3, air", "lava, 4, lava"})
    void headsOnlyForAHoleInRange(String fluid, int distance, String behind) {
        scene.set(distance, 63, 0, "air").set(0, 64, 0, fluid).tick(100).expect(-1, 64, 0, behind);
        scene.expect(1, 64, 0, fluid);
    }

    @Test
    void fallsAndSpreadsAfreshBelow() {
        scene.set(0, 68, 0, "water").tick(80).expect(0, 64, 0, "water[level=8]");
        scene.expect(8, 64, 0, "water[level=7]");
    }

    @ParameterizedTest
    @CsvSource({"water, 0", "lava, 2"})
    void onlyWaterFormsASourceBetweenTwo(String fluid, int level) {
        scene.set(1, 63, 0, "air").set(0, 63, 0, fluid).set(2, 63, 0, fluid).tick(70);
        scene.expect(1, 63, 0, fluid + "[level=" + level + "]");
    }

    @Test
    void waterHardensALavaSourceToObsidian() {
        scene.set(2, 63, 0, "lava").set(0, 64, 0, "water").tick(10).expect(2, 63, 0, "obsidian");
    }

    @Test
    void flowingLavaThatMeetsWaterIsCobblestone() {
        scene.fill(0, 63, 0, 3, 63, 0, "air").set(1, 62, 0, "air").set(0, 63, 0, "water").set(3, 63, 0, "lava");
        scene.tick(30).expect(2, 63, 0, "cobblestone");
    }

    @Test
    void lavaThatFallsOnWaterIsStone() {
        scene.set(0, 63, 0, "water").set(0, 64, 0, "lava").tick(30).expect(0, 63, 0, "stone");
    }

    @ParameterizedTest
    @CsvSource({"torch, water", "cobweb, water", "oak_sign, air", "oak_slab, air", "oak_fence_gate[open=true], air"})
    void washesSomeBlocksAwayAndIsHeldByOthers(String block, String beyond) {
        scene.fill(0, 63, 0, 4, 63, 0, "air").set(2, 63, 0, block).set(0, 63, 0, "water");
        scene.tick(40).expect(3, 63, 0, beyond);
        assertEquals(block.equals("torch") ? 1 : 0, scene.dropped("torch"));
    }

    @Test
    void waterloggedStairsLeakOnlyOnTheirOpenSides() {
        scene.set(0, 64, 0, "oak_stairs[facing=east,waterlogged=true]").tick(5).expect(-1, 64, 0, "water[level=1]");
        scene.expect(1, 64, 0, "air");
    }
}
