package aimc.sandbox.light;

import static org.junit.jupiter.api.Assertions.assertEquals;

import aimc.core.geometry.Pos;
import aimc.sandbox.world.Dimension;
import aimc.sandbox.world.Scene;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LightTest {
    private final Scene scene = new Scene();
    private final Light light = ((Dimension) scene.world.overworld()).cells().light();

    @ParameterizedTest
    @CsvSource({"torch, 0, 14", "torch, 13, 1", "torch, 14, 0", "glowstone, 14, 1", "lava, 1, 14", "magma_block, 1, 2",
        "furnace[lit=true], 1, 12", "furnace, 1, 0", "soul_torch, 3, 7"})
    void blockLightLosesOneLevelForEachStep(String source, int steps, int level) {
        scene.set(0, 64, 0, source);
        assertEquals(level, light.block(new Pos(steps / 2, 64, steps - steps / 2)));
    }

    @Test
    void lightGoesRoundAWallAndFollowsEachChange() {
        scene.set(0, 64, 0, "torch").fill(1, 64, -2, 1, 66, 2, "stone");
        assertEquals(14 - 8, light.block(new Pos(2, 64, 0)));
        scene.set(1, 64, 0, "glass");
        assertEquals(12, light.block(new Pos(2, 64, 0)));
        scene.set(0, 64, 0, "air");
        assertEquals(0, light.block(new Pos(2, 64, 0)));
    }

    @ParameterizedTest
    @CsvSource({"air, 15", "glass, 15", "oak_trapdoor, 15", "oak_leaves, 11", "ice, 11", "water, 11", "stone, 0",
        "tinted_glass, 0", "oak_slab, 0", "oak_slab[type=top], 0"})
    void skylightFallsDownAShaftUnlessItsLidDimsIt(String lid, int level) {
        scene.fill(0, 60, 0, 0, 62, 0, "air").set(0, 63, 0, lid);
        assertEquals(level, light.sky(new Pos(0, 60, 0)));
    }

    @Test
    void aTunnelGrowsDarkerFromItsMouth() {
        scene.fill(0, 50, 0, 0, 63, 0, "air").fill(1, 50, 0, 20, 51, 0, "air");
        assertEquals(List.of(15, 14, 1, 0),
            Stream.of(0, 1, 14, 15).map(x -> light.sky(new Pos(x, 50, 0))).toList());
    }

    @ParameterizedTest
    @CsvSource({"6000, 15", "12500, 12", "12600, 11", "18000, 4", "23400, 11", "23500, 12", "42000, 4"})
    void theSkyDarkensAtNight(long time, int level) {
        assertEquals(level, light.level(new Pos(0, 64, 0), time));
    }
}
