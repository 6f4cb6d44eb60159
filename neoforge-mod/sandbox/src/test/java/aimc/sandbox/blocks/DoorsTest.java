package aimc.sandbox.blocks;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import aimc.core.geometry.Face;
import aimc.core.geometry.Pos;
import aimc.core.port.Body;
import aimc.core.port.Click;
import aimc.core.port.Verdict;
import aimc.sandbox.world.Scene;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DoorsTest {
    private final Scene scene = new Scene();
    private final Body body = scene.stand(0, 64, 0);

    private Verdict use(int y) {
        Pos pos = new Pos(2, y, 0);
        return body.use(new Click(pos, Face.WEST, pos.centre()));
    }

    @Test
    void eitherHalfOfADoorMovesBoth() {
        scene.set(2, 64, 0, "oak_door[facing=east]").set(2, 65, 0, "oak_door[facing=east,half=upper]");
        assertEquals(1.7, scene.drive(body, Scene.WALK, 20).x(), 1e-6);
        scene.changes.clear();
        use(65);
        assertEquals(List.of(new Pos(2, 65, 0), new Pos(2, 64, 0)), scene.changes);
        assertTrue(scene.drive(body, Scene.WALK, 20).x() > 4);
        use(64);
        scene.expect(2, 65, 0, "oak_door[open=false]");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', value = {
        "oak_fence_gate[facing=west] | DONE | oak_fence_gate[open=true,facing=east]",
        "oak_trapdoor | DONE | oak_trapdoor[open=true]", "copper_trapdoor | DONE | copper_trapdoor[open=true]",
        "iron_trapdoor | NO_EFFECT | iron_trapdoor[open=false]", "iron_door | NO_EFFECT | iron_door[open=false]",
        "barrel | NO_EFFECT | barrel[open=false]"})
    void aHandOpensAllButIron(String before, Verdict verdict, String after) {
        scene.set(2, 64, 0, before);
        assertEquals(verdict, use(64));
        scene.expect(2, 64, 0, after);
    }
}
