package aimc.sandbox.server;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import aimc.core.geometry.Vec;
import aimc.sandbox.entity.Entity;
import aimc.sandbox.world.Scene;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What the core keeps away from an agent, and keeps it away from. */
class ThreatsTest {
    private final Rig rig = new Rig();

    @Test
    void noneSpawnsWithin24BlocksOfAnAgentThatIsAwake() {
        rig.world.teleport(rig.bob, new Vec(60.5, 64, 0.5));
        assertEquals(List.of(true, true, false, false), Stream.of(new Vec(61.5, 64, 0.5), new Vec(84.5, 64, 0.5),
            new Vec(84.6, 64, 0.5), new Vec(60.5, 89, 0.5))
            .map(feet -> rig.server.refusesSpawn(rig.world.overworld(), feet)).toList());
        rig.join("Alex");
        rig.world.removePlayer(rig.steve.id);
        assertFalse(rig.server.refusesSpawn(rig.world.overworld(), new Vec(61.5, 64, 0.5)));
    }

    @Test
    void itRunsFromAnAngryGolemAndDoesNotStrikeIt() {
        Entity golem = rig.world.summon(Scene.DATA.entity("iron_golem").orElseThrow(), new Vec(2.5, 64, 0.5));
        rig.give(rig.bob, "iron_sword", 1);
        rig.tick(10);
        assertEquals(0, rig.steve.last("status").getAsJsonObject("agent").getAsJsonArray("threats").size());
        golem.strike(0, "minecraft:player_attack", Vec.ZERO, rig.bob);
        rig.tick(60);
        assertEquals(1, rig.steve.last("status").getAsJsonObject("agent").getAsJsonArray("threats").size());
        assertEquals(100, golem.health());
        assertTrue(rig.bob.position().distance(golem.position()) > 10, rig.bob.position()::toString);
    }
}
