package aimc.sandbox.server;

import static org.junit.jupiter.api.Assertions.assertEquals;

import aimc.core.geometry.Vec;
import aimc.sandbox.entity.Entity;
import aimc.sandbox.entity.Monster;
import aimc.sandbox.world.Scene;
import com.google.gson.JsonElement;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Blows and containers. */
class ActionLogTest {
    private final Rig rig = new Rig();
    private final Host host = rig.steve;

    private Entity summon(String type, double x) {
        Entity mob = rig.world.summon(Scene.DATA.entity("minecraft:" + type).orElseThrow(), new Vec(x, 64, 0.5));
        if (mob instanceof Monster monster) {
            monster.configure(false, false);
        }
        rig.world.setDayTime(18_000);
        return mob;
    }

    private static String strike(Entity target) {
        return "{op: attack, slot: 0, entity: '" + target.id() + "'}";
    }

    private String transfer(String moves) {
        return host.run("{op: transfer, at: [2, 64, 0], moves: [" + moves + "]}");
    }

    private JsonElement result(String field) {
        return host.last("step").getAsJsonObject("data").get(field);
    }

    @Test
    void blowsComeAtTheWeaponsPaceAndWearIt() {
        rig.give(rig.bob, "stone_sword", 1);
        Entity zombie = summon("zombie", 3.7);
        assertEquals("ok", host.run(strike(zombie)));
        assertEquals(2 * 12, host.time(strike(zombie), strike(zombie)));
        assertEquals(20 - 3 * 4.92, zombie.health(), 1e-4);
        assertEquals(3, rig.body(rig.bob).inventory().get(0).damage());
    }

    @ParameterizedTest
    @CsvSource({"villager, 2.5, air, true, not_allowed", "wolf, 2.5, air, true, not_allowed",
        "zombie, 3.9, air, true, out_of_reach", "zombie, 2.5, glass, true, no_sight",
        "zombie, 2.5, air, false, not_allowed"})
    void aForbiddenBlowHurtsNothing(String type, double x, String wall, boolean allowed, String reason) {
        rig.rule("allowAttacking", allowed);
        IntStream.range(64, 67).forEach(y -> rig.set(1, y, 0, wall));
        Entity mob = summon(type, x);
        float health = mob.health();
        assertEquals(reason, host.run(strike(mob)));
        assertEquals(health, mob.health());
    }

    @Test
    void playersAndAgentsAreNeverStruck() {
        rig.world.teleport(host.player(), new Vec(1.5, 64, 0.5));
        assertEquals(List.of("not_allowed", "not_allowed"),
            List.of(host.run(strike(host.player())), host.run(strike(rig.bob))));
    }

    @Test
    void itemsMoveOnlyAsFarAsTheyFitAndEachOpeningIsLogged() {
        rig.set(2, 64, 0, "chest");
        rig.give(rig.bob, "dirt", 100);
        assertEquals("ok", transfer("""
            {from: 1, slot: 3, item: DIRT, count: 99}, {from: 0, slot: 3, item: DIRT, count: 99},
            {from: 0, slot: 27, item: DIRT, count: 99}, {slot: 3, item: 'minecraft:diamond', count: 1},
            {slot: 3, item: DIRT, count: 4}""".replace("DIRT", "'minecraft:dirt'")));
        assertEquals("[36,28,0,0,4]", result("moved").toString());
        assertEquals("[{\"slot\":3,\"item\":\"minecraft:dirt\",\"count\":60,\"damage\":0}]",
            result("slots").toString());
        assertEquals(40, Rig.count("dirt", List.of(rig.bob)));
        assertEquals(List.of("Steve's agent Bob opened the container at 2 64 0 in minecraft:overworld"), rig.logged);
    }

    @ParameterizedTest
    @CsvSource({"0, stone, lid_blocked", "1, stone, lid_blocked", "0, glass, ok"})
    void aDoubleChestOpensOnlyIfBothLidsCan(int z, String above, String verdict) {
        rig.set(2, 64, 0, "chest[facing=west,type=right]");
        rig.set(2, 64, 1, "chest[facing=west,type=left]");
        rig.set(2, 64, 0, "chest[facing=west,type=right]");
        rig.set(2, 65, z, above);
        assertEquals(verdict, transfer(""));
        assertEquals(verdict.equals("ok") ? 1 : 0, rig.logged.size());
        if (verdict.equals("ok")) {
            assertEquals(54, result("size").getAsInt());
        }
    }

    @Test
    void aContainerIsNotOpenedThroughAWall() {
        rig.set(2, 64, 0, "barrel");
        IntStream.range(0, 9).forEach(i -> rig.set(1, 64 + i / 3, i % 3 - 1, "glass"));
        assertEquals("no_sight", transfer(""));
    }
}
