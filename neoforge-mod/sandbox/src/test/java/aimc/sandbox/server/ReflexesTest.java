package aimc.sandbox.server;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import aimc.core.geometry.Vec;
import aimc.core.port.Body;
import aimc.core.port.Inventory;
import aimc.sandbox.entity.Entity;
import aimc.sandbox.items.ItemStack;
import aimc.sandbox.world.Scene;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** What an agent does for itself, with a host that sends nothing but pings. */
class ReflexesTest {
    private final Rig rig = new Rig();
    private final Body bob = rig.body(rig.bob);

    private Entity summon(String type, double x) {
        rig.world.setDayTime(18_000);
        return rig.world.summon(Scene.DATA.entity("minecraft:" + type).orElseThrow(), new Vec(x, 64, 0.5));
    }

    private Set<String> live(int ticks) {
        Set<String> reflexes = new HashSet<>();
        for (int tick = 0; tick < ticks; tick++) {
            rig.steve.send("{type: ping}");
            rig.tick(1);
            assertTrue(bob.health() > 0, () -> "it died at " + rig.bob.position());
            reflexes.add(String.valueOf(rig.steve.last("status").getAsJsonObject("agent").get("reflex")));
        }
        return reflexes;
    }

    @ParameterizedTest
    @CsvSource({"zombie", "skeleton", "creeper"})
    void itFightsBackAndReturnsWithWhatItHeld(String type) {
        rig.give(rig.bob, "stone_sword", 1);
        Entity mob = summon(type, 9.5);
        live(400);
        assertTrue(mob.isRemoved() && bob.health() > 10, "health " + bob.health());
        assertEquals(0, rig.bob.position().distance(new Vec(0.5, 64, 0.5)), 0.1);
        assertEquals(Inventory.BARE_HAND, bob.inventory().held());
    }

    @Test
    void itFightsInATunnelWithItsBackToTheWall() {
        rig.fill(-1, 64, -1, 12, 66, 1, "stone");
        rig.fill(0, 64, 0, 11, 65, 0, "air");
        rig.give(rig.bob, "stone_sword", 1);
        List<Entity> zombies = List.of(summon("zombie", 6.5), summon("zombie", 8.5), summon("zombie", 10.5));
        live(500);
        assertTrue(zombies.stream().allMatch(Entity::isRemoved) && bob.health() > 0);
    }

    @Test
    void itRunsFromALitFuse() {
        rig.give(rig.bob, "stone_sword", 1);
        summon("creeper", 1.5);
        assertTrue(live(200).contains("\"dodging\""));
        assertEquals(20, bob.health());
    }

    @Test
    void itDoesNotBackOffALedgeOrIntoLava() {
        rig.fill(-6, 56, -6, -2, 63, 6, "air");
        rig.fill(-1, 63, 2, 6, 63, 2, "magma_block");
        rig.fill(0, 63, -2, 6, 63, -2, "lava");
        rig.give(rig.bob, "stone_sword", 1);
        Entity zombie = summon("zombie", 4.5);
        live(300);
        assertTrue(zombie.isRemoved());
        assertEquals(20, bob.health());
    }

    @Test
    void whenWeakItRunsEatsAndThenFights() {
        rig.give(rig.bob, "stone_sword", 1);
        Entity zombie = summon("zombie", 4.5);
        live(10);
        rig.give(rig.bob, "cooked_beef", 3);
        rig.bob.hurt(15, "minecraft:fall");
        assertTrue(live(600).containsAll(Set.of("\"fleeing\"", "\"eating\"", "\"fighting\"")));
        assertTrue(zombie.isRemoved() && bob.health() > 12);
    }

    @Test
    void smallMealsDoNotKeepItFromFinishingAFight() {
        rig.give(rig.bob, "stone_sword", 1);
        Entity zombie = summon("zombie", 4.5);
        live(10);
        rig.give(rig.bob, "beef", 4);
        rig.bob.hurt(15, "minecraft:fall");
        live(300);
        assertTrue(zombie.isRemoved());
    }

    @Test
    void whenWeakWithNothingToEatItGivesUpItsSteps() {
        rig.bob.hurt(16, "minecraft:fall");
        summon("zombie", 4.5);
        assertEquals("fled", rig.steve.run("{op: wait, ticks: 500}"));
        assertEquals(4, bob.health());
    }

    @Test
    void whereItMayNotAttackItOnlyRuns() {
        rig.rule("allowAttacking", false);
        rig.give(rig.bob, "stone_sword", 1);
        Entity zombie = summon("zombie", 4.5);
        live(300);
        assertEquals(List.of(20f, 20f), List.of(zombie.health(), bob.health()));
    }

    @Test
    void itWearsTheBestOfEachPiece() {
        Stream.of("leather_helmet", "diamond_helmet", "iron_boots", "iron_helmet")
            .forEach(item -> rig.give(rig.bob, item, 1));
        live(25);
        assertEquals(List.of("minecraft:iron_boots", "minecraft:diamond_helmet"),
            List.of(bob.inventory().get(28).item(), bob.inventory().get(31).item()));
        assertEquals(1, Rig.count("leather_helmet", List.of(rig.bob)));
    }

    @Test
    void aHostCanHaveItEat() {
        Stream.of("bread", "dirt").forEach(item -> rig.give(rig.bob, item, 1));
        rig.bob.hurt(3, "minecraft:fall");
        assertEquals(32, rig.steve.time("{op: eat, slot: 0}"));
        assertEquals(20f, bob.health());
        assertEquals("no_item", rig.steve.run("{op: eat, slot: 1}"));
    }

    @Test
    void buriedInAShaftItDigsItsHeadFree() {
        rig.fill(-1, 64, -1, 1, 68, 1, "stone");
        rig.fill(0, 64, 0, 0, 67, 0, "gravel");
        live(200);
        float health = bob.health();
        live(40);
        assertTrue(health > 0 && bob.health() == health, "health " + health);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void whereverGravelCatchesItAmongRocksItLives(int seed) {
        Random random = new Random(seed);
        rig.give(rig.bob, "iron_pickaxe", 1);
        rig.fill(-2, 63, -2, 2, 69, 2, "stone");
        for (int cell = 0; cell < 9; cell++) {
            int x = cell % 3 - 1;
            int z = cell / 3 - 1;
            int floor = 63 + random.nextInt(3);
            rig.fill(x, floor, z, x, floor + 1 + random.nextInt(2), z, random.nextBoolean() ? "air" : "stone");
        }
        rig.fill(0, 63, 0, 1, 63, 0, "stone");
        rig.fill(0, 64, 0, 1, 68, 0, "air");
        // It may stand across two cells, with only the edge of its head in the gravel.
        rig.world.teleport(rig.bob, new Vec(0.3 + 1.4 * random.nextDouble(), 64, 0.3 + 0.4 * random.nextDouble()));
        rig.fill(0, 64, 0, 0, 65 + random.nextInt(3), 0, "gravel");
        rig.fill(1, 64, 0, 1, 64 + random.nextInt(3), 0, random.nextBoolean() ? "air" : "gravel");
        live(240);
        float health = bob.health();
        live(40);
        assertTrue(health >= 8 && bob.health() >= health, "health " + health + " at " + rig.bob.position());
    }

    static IntStream seeds() {
        return IntStream.range(0, 300);
    }

    @Test
    void underARoofItSwimsToAir() {
        rig.fill(-1, 60, 0, 4, 62, 0, "water");
        rig.set(4, 63, 0, "water");
        rig.world.teleport(rig.bob, new Vec(0.5, 60, 0.5));
        live(500);
        assertEquals(List.of(20f, Body.MAX_AIR), List.of(bob.health(), bob.air()));
    }

    @Test
    void itPutsOnNothingThatWouldNotComeOff() {
        rig.world.give(rig.bob, new ItemStack("minecraft:diamond_helmet", 1, 0, "",
            Map.of("minecraft:binding_curse", 1)));
        rig.give(rig.bob, "leather_helmet", 1);
        live(40);
        assertEquals(List.of("minecraft:diamond_helmet", "minecraft:leather_helmet"),
            List.of(bob.inventory().get(0).item(), bob.inventory().get(31).item()));
    }
}
