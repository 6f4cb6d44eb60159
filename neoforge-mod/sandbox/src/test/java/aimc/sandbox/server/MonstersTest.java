package aimc.sandbox.server;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import aimc.core.geometry.Vec;
import aimc.core.port.Body;
import aimc.core.port.Hooks;
import aimc.core.port.Hostility;
import aimc.core.rules.Rules;
import aimc.sandbox.entity.Entity;
import aimc.sandbox.world.SandboxServer;
import aimc.sandbox.world.Scene;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The sandbox's monsters, against an agent that the core does not defend. */
class MonstersTest {
    private final Rig rig = new Rig();
    private final Body bob = rig.body(rig.bob);

    private Entity summon(String type, double x) {
        rig.world.setDayTime(18_000);
        return rig.world.summon(Scene.DATA.entity("minecraft:" + type).orElseThrow(), new Vec(x, 64, 0.5));
    }

    private final List<String> wounds = new ArrayList<>();

    @BeforeEach
    void takeTheCoreAway() {
        rig.world.attach((Hooks) Proxy.newProxyInstance(Hooks.class.getClassLoader(), new Class<?>[] {Hooks.class},
            (proxy, method, arguments) -> method.getName().equals("bodyDamaged")
                && wounds.add(arguments[2] + " " + Math.round((Float) arguments[1] * 100) / 100.0)));
    }

    private int ticksUntil(BooleanSupplier done) {
        int ticks = 0;
        for (; !done.getAsBoolean(); ticks++) {
            assertTrue(ticks < 600, "it never happens");
            rig.tick(1);
        }
        return ticks;
    }

    @Test
    void aZombieWalksAtItsOwnPaceAndKnocksBack() {
        Entity zombie = summon("zombie", 20.5);
        ticksUntil(() -> zombie.position().x() < 15);
        assertEquals(10 / 2.284 * 20, ticksUntil(() -> zombie.position().x() < 5), 1.5);
        ticksUntil(() -> !wounds.isEmpty());
        assertTrue(ticksUntil(() -> wounds.size() == 2) >= 20);
        assertEquals(List.of("minecraft:mob_attack 3.0", "minecraft:mob_attack 3.0"), wounds);
        assertTrue(rig.bob.position().x() < -1);
    }

    @Test
    void aZombieGoesRoundAFenceAndArmourSoftensItsBlow() {
        IntStream.rangeClosed(-3, 3).forEach(z -> rig.set(3, 64, z, "oak_fence"));
        rig.bob.slots().orElseThrow().set(30, Scene.stack("iron_chestplate", 1));
        summon("zombie", 6.5);
        ticksUntil(() -> !wounds.isEmpty());
        assertEquals(List.of("minecraft:mob_attack 2.46"), wounds);
        assertEquals(1, bob.inventory().get(30).damage());
    }

    @Test
    void aSkeletonShootsFromAfar() {
        Entity skeleton = summon("skeleton", 10.5);
        ticksUntil(() -> wounds.size() == 3);
        assertTrue(wounds.stream().allMatch(wound -> wound.matches("minecraft:arrow [345].0")), wounds.toString());
        assertTrue(skeleton.position().distance(rig.bob.position()) > 5);
    }

    @Test
    void aCreeperBlowsUpAfterItsFuse() {
        Entity creeper = summon("creeper", 6.5);
        ticksUntil(() -> creeper.hostility().style() == Hostility.Style.PRIMED);
        rig.set(3, 64, 2, "dirt");
        assertEquals(30, ticksUntil(creeper::isRemoved));
        assertTrue(bob.health() < 5, wounds.toString());
        assertEquals(Rig.state("air"), rig.block(3, 64, 2));
    }

    @ParameterizedTest
    @CsvSource({"zombie, 6000, air, true", "skeleton, 6000, glass, true", "zombie, 6000, stone, false",
        "zombie, 18000, air, false", "creeper, 6000, air, false"})
    void theUndeadBurnUnderTheSun(String type, long time, String roof, boolean burns) {
        rig.set(60, 70, 0, roof);
        Entity mob = summon(type, 60.5);
        rig.world.setDayTime(time);
        rig.tick(200);
        assertEquals(burns, mob.health() < 20);
    }

    @ParameterizedTest
    @CsvSource({"true, 18000, true", "true, 6000, false", "false, 18000, false"})
    void theySpawnOnlyAtNightAndOnRequest(boolean asked, long time, boolean appear) {
        rig.world.setSpawning(asked);
        rig.world.setDayTime(time);
        rig.tick(1000);
        assertEquals(appear, rig.world.entities().stream().anyMatch(entity -> entity.hostility() != null));
    }

    @Test
    void withTheRuleOffTheyIgnoreAnAgentUntilItStrikes() {
        Rules rules = Rules.of(Map.of("mobsHuntAgents", "false"));
        SandboxServer world = new SandboxServer(Scene.DATA, Rig.FLAT, rules, 1, (to, frame) -> { });
        Body agent = world.overworld().spawn(UUID.randomUUID(), world.addPlayer("Alex", false).id(), "Ann",
            new Vec(0.5, 64, 0.5));
        Entity creeper = world.summon(Scene.DATA.entity("creeper").orElseThrow(), new Vec(2.5, 64, 0.5));
        IntStream.range(0, 100).forEach(tick -> world.tick());
        assertEquals(null, creeper.hostility().target());
        agent.attack(creeper.id());
        assertEquals(agent.id(), creeper.hostility().target());
    }
}
