package aimc.sandbox.blocks;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import aimc.core.geometry.Pos;
import aimc.sandbox.world.Scene;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FireTest {
    private final Scene scene = new Scene();

    private long count(String block) {
        return IntStream.range(0, 125).mapToObj(i -> scene.world.block(new Pos(i % 5, 64 + i / 25, i / 5 % 5)))
            .filter(state -> Kind.nameOf(state).equals(block)).count();
    }

    @ParameterizedTest
    @CsvSource({"stone, true, air", "netherrack, true, fire", "stone, false, fire"})
    void withoutFuelItGoesOut(String floor, boolean fireTick, String later) {
        scene.world.setFireTick(fireTick);
        scene.set(0, 63, 0, floor).set(0, 64, 0, "fire").tick(140).expect(0, 64, 0, "fire");
        scene.tick(1500).expect(0, 64, 0, later);
    }

    @ParameterizedTest
    @CsvSource({"oak_leaves[persistent=true], true", "oak_planks, true", "crimson_planks, false"})
    void itSpreadsThroughWhatBurnsAndThenDies(String block, boolean burns) {
        scene.world.setFireTick(true);
        scene.fill(0, 64, 0, 4, 66, 4, block).set(2, 64, 2, "fire").set(1, 64, 1, "fire").tick(8000);
        long left = count(block.replaceAll("\\[.*", ""));
        assertTrue(burns ? left < 40 : left == 73, left + " are left");
        assertEquals(0, count("fire"));
    }

    @Test
    void itClingsToFuelInMidAir() {
        scene.set(0, 70, 0, "oak_log").set(1, 70, 0, "fire").set(1, 69, 0, "stone").set(1, 69, 0, "air");
        scene.expect(1, 70, 0, "fire");
        scene.set(0, 70, 0, "air").expect(1, 70, 0, "air");
    }

    @Test
    void lavaSetsFireToWoodAboveIt() {
        scene.fill(0, 63, 0, 4, 63, 4, "lava").fill(0, 65, 0, 4, 65, 4, "oak_planks");
        scene.world.setFireTick(true);
        scene.tick(2000);
        assertTrue(count("oak_planks") < 15);
    }
}
