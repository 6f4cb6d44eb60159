package aimc.sandbox.server;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import aimc.core.geometry.Vec;
import aimc.core.port.Body;
import aimc.core.port.Inventory;
import aimc.sandbox.entity.Effect;
import aimc.sandbox.entity.Effects;
import aimc.sandbox.entity.Entity;
import aimc.sandbox.entity.Living;
import aimc.sandbox.entity.Monster;
import aimc.sandbox.entity.Outfit;
import aimc.sandbox.world.Scene;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** How an agent fights and flees, with no help from its host. */
class TacticsTest {
    private final Rig rig = new Rig();
    private final Body bob = rig.body(rig.bob);

    private void equip(String... items) {
        Stream.of(items).forEach(item -> rig.give(rig.bob, item, item.equals("arrow") ? 16 : 1));
        rig.tick(25);
    }

    private Entity summon(String type, double x, double y, double z) {
        rig.world.setDayTime(18_000);
        return rig.world.summon(Scene.DATA.entity(type).orElseThrow(), new Vec(x, y, z));
    }

    private void until(BooleanSupplier done) {
        for (int ticks = 0; !done.getAsBoolean(); ticks++) {
            assertTrue(ticks < 600 && bob.health() > 0, () -> "health " + bob.health() + " at " + rig.bob.position());
            rig.tick(1);
        }
    }

    @Test
    void itsShieldStopsTheArrowsOfOneThatItCannotReach() {
        equip("shield");
        rig.fill(4, 50, -16, 7, 63, 15, "air");
        rig.fill(9, 64, -16, 9, 66, 15, "stone");
        summon("skeleton", 8.5, 64, 0.5);
        until(() -> bob.inventory().get(Inventory.OFF_HAND).damage() >= 12);
        assertEquals(20, bob.health());
    }

    @Test
    void corneredByALitFuseItTakesTheBlastOnItsShield() {
        rig.fill(-1, 64, -1, 4, 66, 1, "obsidian");
        rig.fill(0, 64, 0, 3, 65, 0, "air");
        equip("shield");
        until(summon("creeper", 1.9, 64, 0.5)::isRemoved);
        assertEquals(20, bob.health());
        assertTrue(bob.inventory().get(Inventory.OFF_HAND).damage() > 3);
    }

    @Test
    void itShootsACreeperAndLowersTheBow() {
        equip("bow", "arrow");
        Entity creeper = summon("creeper", 15.5, 64, 0.5);
        assertEquals("ok", rig.steve.run("{op: fight, entity: " + creeper.id() + "}"));
        assertTrue(creeper.isRemoved() && !bob.hands().isUsing());
        assertEquals(13.5, Rig.count("arrow", List.of(rig.bob)), 0.5);
    }

    @ParameterizedTest
    @CsvSource({"6.5", "20.5"})
    void itLoosesNoArrowThatCouldHitABystander(double x) {
        equip("bow", "arrow", "iron_sword");
        rig.fill(3, 50, -16, 5, 63, 15, "air");
        summon("villager", x, 64, 0.5);
        Entity creeper = summon("creeper", 17.5, 64, 0.5);
        assertEquals("out_of_reach", rig.steve.run("{op: fight, entity: " + creeper.id() + "}"));
        assertEquals(16, Rig.count("arrow", List.of(rig.bob)));
    }

    @Test
    void itJumpsForACriticalHit() {
        equip("iron_sword");
        Entity zombie = summon("zombie", 8.5, 64, 0.5);
        until(() -> zombie.health() < 20);
        assertEquals(9, 20 - zombie.health(), 0.2);
        until(zombie::isRemoved);
        assertEquals(20, bob.health());
    }

    @Test
    void outnumberedItBacksIntoADoorway() {
        rig.fill(-3, 64, -16, -3, 66, 15, "stone");
        rig.fill(-3, 64, 3, -3, 65, 3, "air");
        equip("stone_sword");
        List<Entity> pack = IntStream.range(-2, 2).mapToObj(z -> summon("zombie", 6, 64, z + 0.5)).toList();
        until(() -> rig.bob.position().x() < -3);
        // The last may lose sight of it and give up.
        until(() -> pack.stream().filter(Entity::isRemoved).count() >= 2);
        assertTrue(rig.bob.position().x() < -3, rig.bob.position()::toString);
        assertEquals(20, bob.health());
    }

    @Test
    void itFleesRoundCornersToTheOnlyWayOut() {
        rig.fill(-4, 64, -6, 5, 66, 1, "stone");
        rig.fill(-3, 64, 0, 4, 65, 0, "air");
        rig.fill(-3, 64, -3, -3, 65, 0, "air");
        rig.fill(-3, 64, -3, 2, 65, -3, "air");
        rig.fill(2, 64, -6, 2, 65, -3, "air");
        rig.rule("allowAttacking", false);
        summon("zombie", 4.5, 64, 0.5);
        until(() -> rig.bob.position().z() < -6);
        assertEquals(20, bob.health());
    }

    @ParameterizedTest
    @CsvSource({"4", "15"})
    void itBeatsADrownedInDeepWater(int radius) {
        rig.fill(-radius, 58, -radius, radius, 63, radius, "water");
        equip("stone_sword");
        until(summon("drowned", 3.5, 59, 0.5)::isRemoved);
        assertTrue(bob.health() >= 14, "health " + bob.health());
    }

    /** On land, where it is killed, and in shallow and deep water, where it may keep out of reach. */
    @ParameterizedTest
    @CsvSource({"64, true", "62, false", "57, false"})
    void itsShieldKeepsTimeWithADrownedsTridents(int y, boolean beaten) {
        rig.fill(3, y, -16, 14, 63, 15, "water");
        equip("iron_sword", "shield");
        Monster drowned = (Monster) summon("drowned", 9.5, y, 0.5);
        drowned.prepare(false, new Outfit(Scene.stack("trident", 1), List.of()));
        rig.tick(500);
        assertTrue(bob.health() >= 12 && (drowned.isRemoved() || !beaten), bob.health() + " and " + drowned.health());
    }

    @ParameterizedTest
    @CsvSource({"spider", "cave_spider", "husk", "stray", "witch"})
    void itBeatsEachKindWithAStoneSword(String type) {
        equip("stone_sword");
        until(summon(type, 8.5, 64, 0.5)::isRemoved);
        assertTrue(bob.health() >= 12, "health " + bob.health());
    }

    @Test
    void itLeavesAnEndermanAloneWhileItFightsBesideIt() {
        equip("iron_sword", "bow", "arrow");
        Entity enderman = summon("enderman", 2.5, 64, 1.5);
        until(summon("zombie", 8.5, 64, 0.5)::isRemoved);
        assertEquals(40, enderman.health());
        assertEquals(null, enderman.hostility().target());
    }

    @Test
    void itWastesNoFoodOnPoisonUntilItIsWeak() {
        equip("cooked_beef");
        ((Living) rig.bob).effects().add(new Effects.Dose(Effect.POISON, 1, 300));
        rig.tick(295);
        assertEquals(Map.of("minecraft:poison", 1), bob.effects());
        assertEquals(1, Rig.count("cooked_beef", List.of(rig.bob)));
        rig.tick(45);
        assertEquals(16, bob.health());
    }
}
