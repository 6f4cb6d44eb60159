package aimc.sandbox.server;

import static org.junit.jupiter.api.Assertions.assertEquals;

import aimc.core.geometry.Box;
import aimc.core.geometry.Vec;
import aimc.core.port.Inventory;
import aimc.core.rules.Rules;
import aimc.sandbox.entity.Entity;
import aimc.sandbox.entity.Offer;
import aimc.sandbox.entity.Villager;
import aimc.sandbox.items.ItemStack;
import aimc.sandbox.world.Dimension;
import aimc.sandbox.world.SandboxServer;
import aimc.sandbox.world.Scene;
import aimc.sandbox.world.Snapshot;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MenuTest {
    private static final String CUT = "actions: [{do: put, item: 'minecraft:stone', count: 9}, {do: press, button: 0},"
        + " {do: take, slot: 1, count: 4}]";
    private static final String SELL =
        "actions: [{do: put, item: 'minecraft:stone', count: 9}, {do: take, slot: 2, count: 2}]";

    private final Rig rig = new Rig();
    private final Host host = rig.steve;

    @BeforeEach
    void giveStone() {
        rig.give(rig.bob, "stone", 9);
    }

    private int count(String item) {
        return Rig.count(item, rig.world.entities());
    }

    private Entity mason(int x, int z) {
        Villager villager = (Villager) rig.world.summon(Scene.DATA.entity("villager").orElseThrow(),
            new Vec(x + 0.5, 64, z + 0.5));
        villager.configure(false, false);
        villager.offers().add(new Offer(Scene.stack("stone", 3), ItemStack.EMPTY, Scene.stack("emerald", 1), 5));
        return villager;
    }

    private void wallAndClaim() {
        IntStream.range(0, 15).forEach(i -> rig.set(1, 64 + i / 5, i % 5 - 2, "glass"));
        ((Dimension) rig.body(rig.bob).dimension()).claim(new Box(-4, 60, -4, -1, 70, 4));
    }

    @ParameterizedTest
    @CsvSource({"0, 2, ok, 5", "0, 7, out_of_reach, 9", "2, 0, no_sight, 9", "-2, 0, protected, 9"})
    void aBlocksMenuOpensOnlyInReachInSightAndOutsideClaims(int x, int z, String verdict, int stoneLeft) {
        wallAndClaim();
        rig.set(x, 64, z, "stonecutter");
        assertEquals(verdict, host.run("{op: menu, at: " + List.of(x, 64, z) + ", " + CUT + "}"));
        assertEquals(stoneLeft, count("stone"));
    }

    @ParameterizedTest
    @CsvSource({"0, 2, ok, 3", "0, 5, out_of_reach, 9", "2, 0, out_of_reach, 9", "-2, 0, protected, 9"})
    void soDoesAnEntitys(int x, int z, String verdict, int stoneLeft) {
        wallAndClaim();
        assertEquals(verdict, host.run("{op: menu, entity: '" + mason(x, z).id() + "', " + SELL + "}"));
        assertEquals(List.of(stoneLeft, (9 - stoneLeft) / 3), List.of(count("stone"), count("emerald")));
    }

    @Test
    void anotherAgentsInventoryIsNoMenuForIt() {
        Entity other = rig.join("Alex").spawn("Eve");
        rig.world.teleport(other, new Vec(0.5, 64, 2.5));
        assertEquals("not_allowed", host.run("{op: menu, entity: '" + other.id() + "'}"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"{do: put, item: 'minecraft:stone', count: -1}", "{do: take, slot: -1}", "{do: throw}",
        "{do: put, item: 'minecraft:stone', from: 32, count: 1}", "{do: press, button: -1}", "7"})
    void aBadActionIsRefusedBeforeAnythingOpens(String action) {
        rig.set(0, 64, 2, "chest");
        assertEquals("malformed", host.run("{op: menu, at: [0, 64, 2], actions: [" + action + "]}"));
    }

    @Test
    void aPutLeavesAnEnchantedStackWhileThereIsAnotherAndCursedArmourOn() {
        rig.set(0, 64, 2, "chest");
        ItemStack cursed = new ItemStack("minecraft:iron_helmet", 1, 0, "", Map.of("minecraft:binding_curse", 1));
        rig.world.give(rig.bob, cursed);
        rig.give(rig.bob, "iron_helmet", 1);
        rig.bob.slots().orElseThrow().set(Inventory.ALL_SLOTS - 1, cursed);
        String put = "{do: put, item: 'minecraft:iron_helmet', count: 3";
        host.run("{op: menu, at: [0, 64, 2], actions: [" + put + "}, " + put + "}, " + put + ", from: 31}]}");
        assertEquals("[1,1]", host.last("step").getAsJsonObject("data").get("done").toString());
        assertEquals(1, count("iron_helmet"));
    }

    @Test
    void itStopsAtAnActionThatDoesNothing() {
        rig.set(0, 64, 2, "chest");
        assertEquals("ok", host.run("{op: menu, at: [0, 64, 2], actions: [{do: put, item: 'minecraft:stone', count: 2},"
            + " {do: take, slot: 999}, {do: put, item: 'minecraft:stone', count: 2}]}"));
        assertEquals("[2]", host.last("step").getAsJsonObject("data").get("done").toString());
        assertEquals(7, count("stone"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"stop", "death", "logout", "save", "broken"})
    void noCauseFindsAnItemInAnOpenMenu(String cause) {
        for (int ticks = 0; ticks < 7; ticks++) {
            Rig world = new Rig();
            world.give(world.bob, "stone", 9);
            world.set(0, 64, 2, "stonecutter");
            String step = "{op: menu, at: [0, 64, 2], " + CUT + "}";
            world.steve.start(step, step);
            world.tick(ticks);
            SandboxServer after = strike(world, cause);
            List<Entity> all = after.entities();
            assertEquals(9, Rig.count("stone", all) + Rig.count("chiseled_stone_bricks", all), "after " + ticks);
        }
    }

    private static SandboxServer strike(Rig world, String cause) {
        switch (cause) {
            case "stop" -> world.steve.ask("type: halt");
            case "death" -> world.world.kill(world.bob);
            case "logout" -> {
                world.world.removePlayer(world.steve.id);
                world.tick(10);
                world.join("Steve");
            }
            case "broken" -> world.set(0, 64, 2, "air");
            default -> {
                SandboxServer next = new SandboxServer(Scene.DATA, Rig.FLAT, Rules.DEFAULTS, 1, (player, frame) -> { });
                Snapshot.of(world.world).restore(next);
                next.addPlayer("Steve", false);
                return next;
            }
        }
        world.tick(10);
        return world.world;
    }

    @Test
    void experienceAndOffersAreSaved() {
        host.run("{op: menu, entity: '" + mason(0, 2).id() + "', " + SELL + "}");
        SandboxServer next = strike(rig, "save");
        assertEquals(true, rig.body(rig.bob).experience() > 0.8);
        assertEquals(rig.body(rig.bob).experience(), next.body(rig.bob.id()).orElseThrow().experience());
        assertEquals(List.of(3), next.entities().stream().filter(Villager.class::isInstance)
            .map(villager -> ((Villager) villager).offers().get(0).left()).toList());
    }
}
