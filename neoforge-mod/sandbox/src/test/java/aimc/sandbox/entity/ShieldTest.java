package aimc.sandbox.entity;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import aimc.core.port.Input;
import aimc.core.port.Inventory;
import aimc.sandbox.world.Scene;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ShieldTest extends Arena {
    @BeforeEach
    void raiseAShield() {
        agent.slots().orElseThrow().set(Inventory.OFF_HAND, Scene.stack("shield", 1));
        agent.raiseShield(Inventory.OFF_HAND);
    }

    @Test
    void itBlocksAfterFiveTicksAndOnlyWhileItIsHeld() {
        assertEquals(5, ticksUntil(agent::isBlocking));
        agent.slots().orElseThrow().take(Inventory.OFF_HAND, 1);
        assertFalse(agent.isBlocking());
    }

    @ParameterizedTest
    @CsvSource({"zombie, true, false", "zombie, false, true", "stray, true, false", "stray, false, true",
        "creeper, true, false", "creeper, false, true", "witch, true, true"})
    void itStopsAllButPotionsFromTheFront(String type, boolean facing, boolean harmed) {
        Monster mob = summon(type, 5.5);
        for (int tick = 0; tick < 200; tick++) {
            float yaw = mob.position().minus(agent.position()).yaw();
            scene.drive(body, Input.still(facing ? yaw : yaw + 180, 0), 1);
        }
        assertEquals(harmed, agent.health() < 20 || agent.effects().any(), scene.events::toString);
        assertTrue(harmed || agent.position().x() != 0.5, "nothing ever hit the shield");
    }
}
