package aimc.sandbox.entity;

import static org.junit.jupiter.api.Assertions.assertEquals;

import aimc.core.geometry.Pos;
import aimc.core.port.Sighting;
import aimc.sandbox.world.Scene;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FallingBlockTest {
    private final Scene scene = new Scene();

    @Test
    void aColumnStartsAfterTwoTicksAndStacksUp() {
        scene.set(0, 69, 0, "stone").fill(0, 70, 0, 0, 72, 0, "gravel").tick(5).set(0, 69, 0, "air");
        scene.tick(1).expect(0, 70, 0, "gravel");
        scene.tick(1).expect(0, 70, 0, "air");
        assertEquals(List.of("minecraft:falling_block"),
            scene.world.overworld().entities(new Pos(0, 70, 0).box()).stream().map(Sighting::type).toList());
        scene.tick(40).expect(0, 66, 0, "gravel");
        scene.expect(0, 67, 0, "air");
    }

    @ParameterizedTest
    @CsvSource({"torch, torch, 1", "oak_slab, oak_slab, 1", "water, sand, 0", "snow, sand, 0"})
    void breaksOnWhatItCannotReplace(String floor, String after, int drops) {
        scene.set(0, 63, 0, floor).set(0, 68, 0, "sand").tick(40).expect(0, 63, 0, after);
        assertEquals(drops, scene.dropped("sand"));
    }

    @Test
    void buriesABody() {
        scene.stand(0, 64, 0);
        assertEquals("in_wall 1", scene.fill(0, 66, 0, 0, 68, 0, "gravel").tick(30).events.get(0));
    }

    @Test
    void concretePowderSetsInWater() {
        scene.set(0, 63, 0, "water").set(0, 68, 0, "red_concrete_powder").tick(40).expect(0, 63, 0, "red_concrete");
    }

    @Test
    void anvilsAndStalactitesHurt() {
        scene.stand(0, 64, 0);
        scene.stand(5, 64, 0);
        scene.set(0, 68, 0, "anvil").tick(30);
        scene.set(5, 68, 0, "stone").set(5, 67, 0, "pointed_dripstone[vertical_direction=down]");
        scene.set(5, 68, 0, "air").tick(20);
        assertEquals(List.of("falling_anvil 6", "falling_stalactite 12"), scene.events);
    }
}
