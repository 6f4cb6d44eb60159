package aimc.sandbox.entity;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import aimc.core.geometry.Vec;
import aimc.core.port.Attack;
import aimc.core.port.Hostility;
import aimc.core.port.Input;
import aimc.core.rules.Rules;
import aimc.sandbox.terrain.Terrain;
import aimc.sandbox.world.SandboxServer;
import aimc.sandbox.world.Scene;
import aimc.sandbox.world.Snapshot;
import com.google.gson.Gson;
import java.util.List;
import java.util.Random;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MonsterKindsTest extends Arena {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        zombie                                      | EASY   | 2.5
        zombie                                      | HARD   | 4.5
        zombie {HandItems:[{id:"iron_sword"},{}]}   | NORMAL | 8
        husk                                        | NORMAL | 3
        drowned                                     | NORMAL | 3
        drowned {HandItems:[{id:"trident"},{}]}     | NORMAL | 8
        spider                                      | NORMAL | 2
        cave_spider                                 | HARD   | 3
        """)
    void aHitDependsOnTheMonsterAndTheDifficulty(String monster, Difficulty difficulty, float damage) {
        scene.world.setDifficulty(difficulty);
        summon(monster, 6.5);
        assertEquals(damage, nextWound(), 1e-4);
    }

    @Test
    void peacefulTakesMonstersAwayButNoFall() {
        scene.world.setDifficulty(Difficulty.PEACEFUL);
        Monster zombie = summon("zombie", 1.5);
        body.teleport(new Vec(0.5, 74, 0.5));
        assertEquals(7, nextWound());
        assertTrue(zombie.isRemoved());
    }

    @ParameterizedTest
    @CsvSource({"NORMAL, 60", "HARD, 40"})
    void aSkeletonShootsFasterOnHard(Difficulty difficulty, int interval) {
        scene.world.setDifficulty(difficulty);
        summon("skeleton", 10.5);
        BooleanSupplier shot = () -> scene.world.entities().stream().anyMatch(Projectile.class::isInstance);
        ticksUntil(shot);
        assertEquals(interval, ticksUntil(() -> !shot.getAsBoolean()) + ticksUntil(shot));
    }

    @Test
    void aBabyZombieIsFastAndGetsUnderALowRoof() {
        Monster baby = summon("zombie {IsBaby:1b}", 30.5);
        ticksUntil(() -> baby.position().x() < 25);
        assertEquals(10 / (2.284 * 1.5 * 1.5) * 20, ticksUntil(() -> baby.position().x() < 15), 2);
        scene.fill(10, 65, -30, 10, 66, 30, "stone");
        assertEquals(3, nextWound());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        stray                                               | true
        drowned                                             | true
        husk                                                | false
        zombie {ArmorItems:[{},{},{},{id:"iron_helmet"}]}   | false
        """)
    void aHuskOrAHelmetIsProofAgainstTheSun(String monster, boolean burns) {
        scene.world.setDayTime(6000);
        Monster mob = summon(monster, 60.5);
        scene.tick(200);
        assertEquals(burns, mob.health() < 20);
    }

    @Test
    void armourSoftensABlowAndSometimesDropsWorn() {
        Monster zombie = summon("zombie {ArmorItems:[{},{},{id:\"diamond_chestplate\"},{}]}", 60.5);
        zombie.strike(10, "minecraft:player_attack", Vec.ZERO, agent);
        assertEquals(20 - 10 * (1 - (10 - 10 / 2.5) / 25), zombie.health(), 1e-4);
        for (int i = 0; i < 300; i++) {
            summon("zombie {ArmorItems:[{id:\"iron_boots\"}]}", 60.5).strike(99, "minecraft:player_attack", Vec.ZERO,
                agent);
        }
        assertEquals(300 * 0.085, scene.dropped("iron_boots"), 14);
        assertTrue(scene.world.entities().stream().map(Entity::stack)
            .allMatch(stack -> !stack.item().endsWith("boots") || stack.damage() > 0));
    }

    @ParameterizedTest
    @CsvSource({"EASY, 0", "NORMAL, 0.0375", "HARD, 0.13125"})
    void someSpawnInArmour(Difficulty difficulty, double share) {
        Random random = new Random(1);
        long armoured =
            IntStream.range(0, 10_000).filter(i -> !Outfit.roll(difficulty, random).armour().isEmpty()).count();
        assertEquals(share, armoured / 10_000.0, share / 5);
    }

    @Test
    void aSpiderIsNeutralInLightUntilItIsStruck() {
        scene.world.setDayTime(6000);
        Monster spider = summon("spider", 2.5);
        scene.tick(100);
        assertEquals(new Hostility(Hostility.Style.MELEE, true, null), spider.hostility().with(Attack.NONE));
        body.attack(spider.id());
        assertEquals(body.id(), spider.hostility().target());
    }

    @ParameterizedTest
    @CsvSource({"spider, true", "cave_spider, true", "zombie, false"})
    void aSpiderClimbsAWall(String type, boolean climbs) {
        scene.fill(-3, 64, -3, 3, 66, 3, "stone");
        body.teleport(new Vec(3.5, 67, 0.5));
        summon(type, 12.5);
        scene.tick(200);
        assertEquals(climbs, scene.events.stream().anyMatch(event -> event.startsWith("mob_attack")));
    }

    @Test
    void aCaveSpiderRunsThroughWebsAndPoisons() {
        scene.fill(3, 64, -9, 8, 64, 9, "cobweb");
        Monster spider = summon("cave_spider", 10.5);
        ticksUntil(() -> spider.hostility().target() != null);
        assertTrue(ticksUntil(() -> agent.effects().has(Effect.POISON)) < 70);
        assertEquals(List.of(new Effects.Dose(Effect.POISON, 1, 140)), agent.effects().doses());
    }

    @Test
    void aStraysArrowSlows() {
        summon("stray", 8.5);
        nextWound();
        assertEquals(List.of(new Effects.Dose(Effect.SLOWNESS, 1, 600)), agent.effects().doses());
    }

    @Test
    void byDayADrownedHuntsOnlyInWaterAndSwimsUp() {
        scene.world.setDayTime(6000);
        scene.fill(1, 58, -3, 9, 63, 3, "water").set(0, 63, 0, "glass");
        Monster drowned = summon("drowned", 4.5);
        drowned.moveTo(new Vec(4.5, 62, 0.5));
        scene.tick(150);
        assertNull(drowned.hostility().target());
        assertEquals(58, drowned.position().y(), 0.01);
        body.teleport(new Vec(8.5, 63, 0.5));
        body.control(Scene.JUMP);
        assertEquals(3, nextWound());
    }

    @Test
    void aWitchSlowsThenPoisonsThenHarmsAndHealsItself() {
        Monster witch = summon("witch", 9.5);
        ticksUntil(() -> agent.effects().has(Effect.SLOWNESS));
        assertFalse(agent.effects().has(Effect.POISON));
        ticksUntil(() -> agent.effects().has(Effect.POISON));
        ticksUntil(() -> scene.events.stream().anyMatch(event -> event.startsWith("indirect_magic")));
        witch.hurt(6, "minecraft:cactus");
        assertTrue(ticksUntil(() -> witch.health() == 26) >= 2 * 32);
    }

    @Test
    void anEndermanIgnoresAnAgentsStareButNotItsBlow() {
        Monster enderman = summon("enderman", 2.5);
        scene.drive(body, Input.still(Scene.EAST, enderman.walker.eyes().minus(agent.walker.eyes()).pitch()), 100);
        assertEquals(new Hostility(Hostility.Style.MELEE, true, null), enderman.hostility().with(Attack.NONE));
        body.attack(enderman.id());
        assertEquals(7, nextWound());
    }

    @Test
    void anEndermanCannotReachUnderALowRoofAndDodgesArrows() {
        scene.fill(-2, 66, -2, 2, 66, 2, "stone");
        Monster enderman = summon("enderman", 3.5);
        body.attack(enderman.id());
        scene.tick(100);
        assertEquals(20, agent.health());
        Vec before = enderman.position();
        assertFalse(enderman.strike(5, Arrow.TYPE, Vec.ZERO, agent));
        assertTrue(enderman.position().distance(before) > 1);
    }

    @Test
    void wildZombiesWanderAndComeToEachOthersAid() {
        scene.fill(4, 64, -9, 4, 67, 9, "stone");
        body.configure(false, true, 1);
        Stream.of(9.5, 12.5).forEach(x ->
            scene.world.summonWild(Scene.DATA.entity("zombie").orElseThrow(), new Vec(x, 64, 0.5), false));
        List<Entity> pair = scene.world.entities().stream().filter(Monster.class::isInstance).toList();
        ticksUntil(() -> {
            ((Monster) pair.get(1)).checkDespawn();
            return pair.get(1).position().distance(new Vec(12.5, 64, 0.5)) > 2;
        });
        pair.get(0).strike(1, "minecraft:player_attack", Vec.ZERO, agent);
        assertEquals(body.id(), pair.get(1).hostility().target());
    }

    @Test
    void aSaveKeepsGearAgeWildnessAndEffects() {
        Monster husk = summon("husk {IsBaby:1b,ArmorItems:[{id:\"iron_boots\"}]}", 50.5);
        husk.prepare(true, husk.outfit());
        run("effect give @e weakness 9 1");
        Gson gson = new Gson();
        SandboxServer later =
            new SandboxServer(Scene.DATA, Terrain.open("flat", 0, Scene.DATA), Rules.DEFAULTS, 1, (to, frame) -> { });
        gson.fromJson(gson.toJson(Snapshot.of(scene.world)), Snapshot.class).restore(later);
        later.addPlayer("Steve", true);
        Monster back = (Monster) later.entities().stream().filter(Monster.class::isInstance).findFirst().orElseThrow();
        List<Effects.Dose> doses = List.of(new Effects.Dose(Effect.WEAKNESS, 2, 180));
        assertEquals(List.of(true, true, husk.outfit(), doses),
            List.of(back.isBaby(), back.isWild(), back.outfit(), back.effects().doses()));
        assertEquals(doses, ((Agent) later.entity(body.id()).orElseThrow()).effects().doses());
    }
}
