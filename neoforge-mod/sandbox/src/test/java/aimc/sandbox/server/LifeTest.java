package aimc.sandbox.server;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import aimc.core.geometry.Vec;
import aimc.core.port.Inventory;
import aimc.sandbox.entity.Entity;
import aimc.sandbox.items.ItemStack;
import aimc.sandbox.items.Slots;
import aimc.sandbox.world.Scene;
import com.google.gson.JsonParser;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LifeTest {
    private final Rig rig = new Rig();
    private final Host host = rig.steve;

    private void moveSteve(double x) {
        rig.world.teleport(host.player(), new Vec(x, 64, -2.5));
        rig.tick(2);
    }

    private List<Integer> loadedChunksAlongX() {
        return IntStream.rangeClosed(-9, 9).filter(x -> rig.world.overworld().isLoaded(x, 0)).boxed().toList();
    }

    /** 105 dirt, in the inventory and the off hand, and a helmet on its head. */
    private void load() {
        rig.give(rig.bob, "dirt", 100);
        rig.bob.slots().orElseThrow().set(Inventory.OFF_HAND, Scene.stack("dirt", 5));
        rig.bob.slots().orElseThrow().set(Inventory.ALL_SLOTS - 1, new ItemStack("minecraft:iron_helmet", 1, 7, "Hat"));
    }

    private void expectDirt(int withBob, int withSteve) {
        assertEquals(withBob, Rig.count("dirt", rig.agents()));
        assertEquals(withSteve, Rig.count("dirt", List.of(host.player())));
        assertEquals(105, Rig.count("dirt", rig.world.entities()));
        assertEquals(1, Rig.count("iron_helmet", rig.world.entities()));
    }

    @Test
    void anOwnerHasOneAgent() {
        load();
        assertEquals("has_agent", host.ask("type: spawn, name: Rob"));
        assertEquals(List.of(rig.bob), rig.agents());
        expectDirt(105, 0);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        0  | 0  | type: give                                     | ok      | 0   | 105
        0  | 0  | type: give, item: 'minecraft:dirt', count: 70  | ok      | 35  | 70
        0  | 0  | type: give, item: 'minecraft:dirt', count: 999 | ok      | 0   | 105
        0  | 0  | type: give, item: 'minecraft:diamond'          | no_item | 105 | 0
        0  | 0  | type: give, count: -1                          | malformed | 105 | 0
        0  | 35 | type: give                                     | ok      | 41  | 64
        0  | 36 | type: give                                     | no_room | 105 | 0
        20 | 0  | type: give                                     | too_far | 105 | 0
        0  | 0  | type: despawn                                  | ok      | 0   | 105
        0  | 35 | type: despawn                                  | ok      | 0   | 64
        20 | 0  | type: despawn                                  | too_far | 105 | 0
        20 | 0  | type: despawn, drop: true                      | ok      | 0   | 0
        """)
    void handingOverConservesItems(int x, int fullSlots, String fields, String verdict, int withBob, int withSteve) {
        load();
        moveSteve(x);
        rig.give(host.player(), "stone", 64 * fullSlots);
        assertEquals(verdict, host.ask(fields));
        expectDirt(withBob, withSteve);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 24})
    void equippingOnlyMovesItemsEvenWithNoSlotFree(int fullSlots) {
        load();
        rig.give(rig.bob, "torch", 3);
        rig.give(rig.bob, "stone", 64 * fullSlots);
        Slots slots = rig.bob.slots().orElseThrow();
        for (String move : List.of("torch off", "torch off", "torch main", "dirt main", "dirt off", "torch main")) {
            String[] words = move.split(" ");
            assertEquals("ok", host.ask("type: equip, item: 'minecraft:" + words[0] + "', hand: " + words[1]));
            int slot = words[1].equals("off") ? Inventory.OFF_HAND : host.last("inventory").get("held").getAsInt();
            assertEquals("minecraft:" + words[0], slots.get(slot).item());
            assertEquals(3, Rig.count("torch", rig.agents()));
            expectDirt(105, 0);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"air", "diamond"})
    void whatItLacksCannotBeEquipped(String item) {
        assertEquals("no_item", host.ask("type: equip, hand: off, item: 'minecraft:" + item + "'"));
    }

    @Test
    void deathDropsEverythingOnceAndSaysWhereAndWhy() {
        load();
        host.start("{op: wait, ticks: 50}");
        rig.bob.hurt(99, "minecraft:lava");
        rig.tick(1);
        assertEquals(JsonParser.parseString("{type: event, event: died, name: Bob, cause: 'minecraft:lava', "
            + "level: 'minecraft:overworld', items: {'minecraft:dirt': 105, 'minecraft:iron_helmet': 1}, "
            + "x: 0.5, y: 64, z: 0.5}"), host.last("event"));
        assertEquals(List.of("1.0 no_agent"), host.outcomes());
        assertEquals("no_agent", host.ask("type: despawn"));
        host.spawn("Rob");
        expectDirt(0, 0);
    }

    @Test
    void anAgentReplacedWhileUnloadedDropsItsItemsWhenItsChunkLoads() {
        load();
        moveSteve(1000);
        assertEquals("unloaded", host.ask("type: despawn, drop: true"));
        Entity rob = host.spawn("Rob");
        moveSteve(20);
        rig.world.teleport(rob, new Vec(20, 64, 0));
        assertEquals(List.of(rob), rig.agents());
        expectDirt(0, 0);
    }

    @Test
    void anAgentIsParkedFromTheMomentItsOwnerLeavesUntilTheyReturn() {
        rig.join("Alex");
        host.start(Rig.walk(IntStream.range(1, 20).toArray()));
        rig.tick(10);
        Vec place = rig.bob.position();
        rig.world.removePlayer(host.id);
        rig.bob.hurt(5, "minecraft:cactus");
        rig.tick(20);
        assertEquals(place, rig.bob.position());
        assertEquals(20, rig.bob.health());
        assertFalse(rig.server.hasSteps());
        Host back = rig.join("Steve");
        assertEquals(rig.bob.id().toString(), back.agent("id"));
        assertEquals("ok", back.run(Rig.walk(1, 0)));
    }

    @Test
    void ticketsFollowAWorkingAgent() {
        host.ask("type: task, label: work");
        rig.tick(1);
        moveSteve(1000);
        assertEquals(List.of(-3, -2, -1, 0, 1, 2, 3), loadedChunksAlongX());
        assertEquals("ok", host.run(Rig.walk(IntStream.range(1, 20).toArray())));
        assertEquals(List.of(-2, -1, 0, 1, 2, 3, 4), loadedChunksAlongX());
    }

    @ParameterizedTest
    @ValueSource(strings = {"task", "despawn", "death", "logout", "silence", "keepLoaded", "allowAgents"})
    void ticketsAreGivenUpWhenTheWorkEnds(String end) {
        host.ask("type: task, label: work");
        rig.tick(1);
        moveSteve(1000);
        assertEquals("active", host.agent("state"));
        switch (end) {
            case "task", "despawn" -> host.ask("type: " + end);
            case "death" -> rig.world.kill(rig.bob);
            case "logout" -> rig.world.removePlayer(host.id);
            case "silence" -> rig.tick(100);
            default -> rig.rule(end, false);
        }
        rig.tick(2);
        assertEquals(List.of(), loadedChunksAlongX());
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aTaskLoadsADistantAgentOrWithoutKeepLoadedWaitsForAPlayer(boolean keepLoaded) {
        rig.rule("keepLoaded", keepLoaded);
        moveSteve(1000);
        host.ask("type: task, label: work");
        assertEquals("unloaded", host.agent("state"));
        host.start("{op: wait, ticks: 1}");
        rig.tick(5);
        assertEquals(keepLoaded ? List.of("1.0 ok") : List.of(), host.outcomes());
        moveSteve(0);
        assertEquals(List.of("1.0 ok"), host.outcomes());
    }
}
