package aimc.sandbox.entity;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import aimc.core.geometry.Vec;
import aimc.core.port.Body;
import aimc.sandbox.world.Scene;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AgentTest {
    private final Scene scene = new Scene();

    @Test
    void drownsAfterSixteenSecondsAndDoesNotHeal() {
        Body body = scene.fill(0, 60, 0, 0, 63, 0, "water").spawn(0, 60, 0);
        assertEquals(List.of(), scene.tick(319).events);
        assertEquals(0, body.air());
        assertEquals(List.of("drown 2", "drown 2"), scene.tick(21).events);
        body.teleport(new Vec(5, 64, 5));
        scene.tick(10);
        assertEquals(40, body.air());
        scene.tick(1000);
        assertEquals(16, body.health());
    }

    @ParameterizedTest
    @CsvSource({"stone, 18", "mud, 18", "glass, 20", "oak_leaves[persistent=true], 20", "oak_slab[type=top], 20"})
    void suffocatesOnlyInFullOpaqueBlocks(String block, float health) {
        Body body = scene.stand(0, 64, 0);
        scene.set(0, 65, 0, block).tick(20);
        assertEquals(health, body.health());
    }

    @Test
    void aHarderHitDuringTheCooldownCountsByItsExcess() {
        Entity agent = scene.entity(scene.stand(0, 64, 0).id());
        agent.hurt(1, "minecraft:cactus");
        agent.hurt(1, "minecraft:cactus");
        agent.hurt(4, "minecraft:lava");
        assertEquals(List.of("cactus 1", "lava 3"), scene.events);
    }

    @Test
    void deathDropsEverySlot() {
        Body body = scene.spawn(9, 100, 9);
        scene.slots(body.id()).set(3, Scene.stack("dirt", 40));
        scene.slots(body.id()).set(31, Scene.stack("iron_helmet", 1));
        scene.tick(60);
        assertEquals("died fall", scene.events.get(1));
        assertEquals(List.of(40, 1), List.of(scene.dropped("dirt"), scene.dropped("iron_helmet")));
        assertTrue(scene.world.entity(body.id()).isEmpty());
    }

    @Test
    void onlyTheVoidHurtsTheInvulnerable() {
        Body body = scene.set(0, 63, 0, "lava").spawn(0, 63, 0);
        body.configure(false, true, 1);
        assertEquals(List.of(), scene.tick(30).events);
        body.teleport(new Vec(0, -129, 0));
        assertEquals("out_of_world 4", scene.tick(50).events.get(0));
        assertEquals("died out_of_world", scene.events.get(5));
    }

    @Test
    void aParkedBodyNeitherMovesNorSuffers() {
        Body body = scene.set(0, 63, 0, "lava").spawn(0, 63.5, 0);
        body.configure(true, false, 1);
        assertEquals(new Vec(0.5, 63.5, 0.5), scene.drive(body, Scene.WALK, 30));
        assertEquals(20, body.health());
    }
}
