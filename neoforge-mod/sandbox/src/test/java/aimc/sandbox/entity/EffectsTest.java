package aimc.sandbox.entity;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import aimc.sandbox.world.Scene;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class EffectsTest extends Arena {
    @ParameterizedTest
    @CsvSource({"poison 5, 16", "poison 5 1, 12", "poison 45, 1", "wither 10, 15", "wither 45, 0"})
    void poisonStopsAtTheLastPointAndWitherDoesNot(String effect, float left) {
        agent.slots().orElseThrow().set(30, Scene.stack("diamond_chestplate", 1));
        run("effect give AGENT " + effect);
        scene.tick(950);
        assertEquals(left, agent.health());
    }

    @Test
    void aWeakerDoseOutlastsAStrongerOne() {
        run("effect give AGENT slowness 3 2");
        run("effect give AGENT slowness 7");
        assertEquals(4.317 * 0.55, scene.pace(body, Scene.WALK).x(), 0.01);
        assertEquals(4.317 * 0.85, scene.tick(20).pace(body, Scene.WALK).x(), 0.01);
        assertEquals(4.317, scene.tick(40).pace(body, Scene.WALK).x(), 0.01);
    }

    @Test
    void weaknessTakesFourFromAnyBlow() {
        scene.hold(body, Scene.stack("iron_sword", 1));
        scene.tick(20);
        Monster creeper = summon("creeper {NoAI:1b}", 2.5);
        Monster zombie = summon("zombie", -1.5);
        run("effect give @e weakness");
        body.attack(creeper.id());
        assertEquals(18, creeper.health());
        scene.tick(100);
        assertEquals(20, agent.health());
        run("effect clear " + zombie.id());
        assertEquals(3, nextWound());
    }

    @Test
    void fireResistanceLastsItsTime() {
        run("effect give AGENT fire_resistance 3");
        scene.fill(-1, 64, -1, 1, 64, 1, "lava");
        assertEquals(60, ticksUntil(() -> agent.health() < 20), 1);
    }

    @ParameterizedTest
    @CsvSource({"zombie, false", "spider, false", "creeper, true"})
    void theUndeadAndSpidersCannotBePoisoned(String type, boolean poisoned) {
        Monster mob = summon(type, 60.5);
        assertEquals(poisoned, commands.run(null, "/effect give " + mob.id() + " poison").ok());
        scene.tick(30);
        assertEquals(poisoned, mob.health() < mob.maxHealth());
    }

    @ParameterizedTest
    @ValueSource(strings = {"give @e luck", "give @e poison 0", "give @e poison 5 256", "give @e poison 5 1 true x",
        "clear @e"})
    void aBadCommandChangesNothing(String arguments) {
        assertFalse(commands.run(null, "/effect " + arguments).ok());
        assertEquals(List.of(), agent.effects().doses());
    }
}
