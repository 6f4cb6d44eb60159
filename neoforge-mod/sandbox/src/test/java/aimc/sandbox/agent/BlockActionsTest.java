package aimc.sandbox.agent;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import aimc.core.geometry.Face;
import aimc.core.geometry.Pos;
import aimc.core.port.Body;
import aimc.core.port.Harvest;
import aimc.core.port.Inventory;
import aimc.core.port.Stack;
import aimc.core.port.Verdict;
import aimc.sandbox.items.ItemStack;
import aimc.sandbox.items.Slots;
import aimc.sandbox.world.Scene;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BlockActionsTest {
    private static final Pos TARGET = new Pos(2, 64, 0);

    private final Scene scene = new Scene();
    private final Body body = scene.stand(0, 64, 0);

    @ParameterizedTest
    @CsvSource({"stone, iron_pickaxe, 8, true", "stone, air, 150, false", "oak_log, air, 60, true",
        "obsidian, diamond_pickaxe, 188, true", "diamond_ore, iron_pickaxe, 15, true",
        "diamond_ore, stone_pickaxe, 75, false", "bamboo, iron_sword, 1, true"})
    void digsInTheGamesTime(String block, String tool, int ticks, boolean drops) {
        scene.set(2, 64, 0, block).hold(body, Scene.stack(tool, 1));
        assertEquals(ticks, Math.ceil(1 / body.digRate(TARGET, 0) - 1e-4));
        assertEquals(drops, body.harvests(TARGET, 0));
        assertEquals(drops, !body.finishDigging(TARGET).gained().isEmpty());
        scene.expect(2, 64, 0, "air");
    }

    @Test
    void airAndWaterEachSlowDiggingFivefold() {
        scene.set(2, 64, 0, "dirt").fill(9, 55, 9, 9, 63, 9, "water");
        scene.drive(body, Scene.JUMP, 2);
        assertEquals(75, 1 / body.digRate(TARGET, Inventory.BARE_HAND), 1e-3);
        assertEquals(75, 1 / scene.stand(9, 55, 9).digRate(TARGET, Inventory.BARE_HAND), 1e-3);
        assertEquals(375, 1 / scene.stand(9, 59, 9).digRate(TARGET, Inventory.BARE_HAND), 1e-3);
        assertEquals(0, body.digRate(new Pos(0, -64, 0), Inventory.BARE_HAND));
    }

    @ParameterizedTest
    @CsvSource({"dirt, iron_pickaxe, 1", "dirt, iron_sword, 2", "torch, iron_axe, 0", "torch, shears, 1",
        "dirt, stick, 0"})
    void toolsWear(String block, String tool, int wear) {
        scene.set(2, 64, 0, block).hold(body, Scene.stack(tool, 1));
        body.finishDigging(TARGET);
        assertEquals(new Stack("minecraft:" + tool, 1, wear), body.inventory().get(0));
    }

    @Test
    void aToolsLastUseStillHarvests() {
        scene.set(2, 64, 0, "stone").hold(body, new ItemStack("minecraft:wooden_pickaxe", 1, 58, ""));
        body.finishDigging(TARGET);
        assertEquals(new Stack("minecraft:cobblestone", 1, 0), body.inventory().get(0));
    }

    @Test
    void whatDoesNotFitIsDropped() {
        scene.set(2, 64, 0, "clay").world.give(scene.entity(body.id()), Scene.stack("clay_ball", 27 * 64 - 1));
        assertEquals(new Harvest(Verdict.DONE, List.of(new Stack("minecraft:clay_ball", 1, 0)),
            List.of(new Stack("minecraft:clay_ball", 3, 0))), body.finishDigging(TARGET));
        assertEquals(3, scene.dropped("clay_ball"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"oak_fence[waterlogged=true]", "ice", "seagrass"})
    void leavesWaterWhichCannotBeDug(String block) {
        scene.set(2, 64, 0, block);
        body.finishDigging(TARGET);
        scene.expect(2, 64, 0, "water[level=0]");
        assertEquals(Verdict.NO_EFFECT, body.finishDigging(TARGET).verdict());
    }

    @Test
    void anIronDoorGivesNothingToABareHand() {
        scene.set(2, 64, 0, "iron_door").set(2, 65, 0, "iron_door[half=upper]");
        assertEquals(List.of(), body.finishDigging(TARGET.beyond(Face.UP)).gained());
        scene.expect(2, 64, 0, "air");
        assertEquals(0, scene.dropped("iron_door"));
    }

    @ParameterizedTest
    @CsvSource({"chest, 27", "barrel, 27", "hopper, 5", "furnace, 3"})
    void containersSpill(String block, int size) {
        Slots slots = scene.set(2, 64, 0, block).world.container(TARGET).orElseThrow();
        assertEquals(size, slots.size());
        slots.set(size - 1, Scene.stack("coal", 7));
        body.finishDigging(TARGET);
        assertEquals(7, scene.dropped("coal"));
        assertTrue(scene.world.container(TARGET).isEmpty());
    }

    @Test
    void givesOnlyWhatThePlayerHasRoomFor() {
        scene.world.give(scene.entity(scene.player.id()), Scene.stack("dirt", 36 * 64 - 5));
        scene.hold(body, Scene.stack("dirt", 20));
        assertEquals(2, body.inventory().give(0, 2, scene.player));
        assertEquals(3, body.inventory().give(0, 20, scene.player));
        body.inventory().swap(0, Inventory.OFF_HAND);
        body.inventory().drop(Inventory.OFF_HAND, TARGET.centre());
        assertEquals(15, scene.dropped("dirt"));
        assertEquals(Stack.EMPTY, body.inventory().get(Inventory.OFF_HAND));
    }
}
