package aimc.sandbox.machines;

import static aimc.sandbox.world.Scene.stack;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import aimc.core.geometry.Pos;
import aimc.core.geometry.Vec;
import aimc.core.port.Body;
import aimc.sandbox.items.ItemStack;
import aimc.sandbox.items.Slots;
import aimc.sandbox.world.Scene;
import java.util.Map;
import org.junit.jupiter.api.Test;

class MachinesTest {
    private final Scene scene = new Scene();

    private Slots put(int x, int y, String block, ItemStack... stacks) {
        Slots slots = scene.set(x, y, 0, block).world.container(new Pos(x, y, 0)).orElseThrow();
        for (int slot = 0; slot < stacks.length; slot++) {
            slots.set(slot, stacks[slot]);
        }
        return slots;
    }

    @Test
    void aCoalCooksEightItemsAndABlastFurnaceIsTwiceAsFast() {
        Slots plain = put(2, 64, "furnace", stack("raw_iron", 9), stack("coal", 1));
        Slots blast = put(4, 64, "blast_furnace", stack("raw_iron", 9), stack("coal", 1));
        scene.tick(199).expect(2, 64, 0, "furnace[lit=true]");
        assertEquals(0, plain.get(2).count());
        scene.tick(1);
        assertEquals(stack("iron_ingot", 1), plain.get(2));
        assertEquals(stack("iron_ingot", 2), blast.get(2));
        scene.tick(1700).expect(2, 64, 0, "furnace[lit=false]");
        assertEquals(8, plain.get(2).count());
        assertEquals(8, blast.get(2).count());
    }

    @Test
    void fuelIsLitOnlyForWhatCanBeCookedAndLavaLeavesItsBucket() {
        Slots wrong = put(2, 64, "smoker", stack("raw_iron", 1), stack("coal", 1));
        Slots blocked = put(4, 64, "furnace", stack("sand", 1), stack("coal", 1), stack("stone", 1));
        Slots lava = put(6, 64, "furnace", stack("sand", 1), stack("lava_bucket", 1));
        scene.tick(5);
        assertEquals(stack("coal", 1), wrong.get(1));
        assertEquals(stack("coal", 1), blocked.get(1));
        assertEquals(stack("bucket", 1), lava.get(1));
    }

    @Test
    void hoppersFeedAndDrainAFurnaceByItsSides() {
        Slots furnace = put(2, 65, "furnace");
        put(2, 66, "hopper", stack("sand", 2));
        Slots side = put(1, 65, "hopper[facing=east]", stack("dirt", 1), stack("coal", 2));
        Slots under = put(2, 64, "hopper");
        scene.tick(420);
        assertEquals(stack("glass", 2), under.get(0));
        assertEquals(stack("coal", 1), furnace.get(1));
        assertEquals(stack("dirt", 1), side.get(0));
    }

    @Test
    void aHopperSwallowsAStackAndPassesOnAnItemEveryEightTicks() {
        Slots barrel = put(2, 64, "barrel");
        scene.set(2, 65, 0, "hopper").world.summonItem(stack("dirt", 20), new Vec(2.5, 66, 0.5), 100);
        scene.tick(81);
        assertEquals(0, scene.dropped("dirt"));
        assertEquals(stack("dirt", 10), barrel.get(0));
    }

    @Test
    void efficiencyAddsToAToolsSpeedAndUnbreakingSparesIt() {
        Body body = scene.set(2, 64, 0, "stone").stand(0, 64, 0);
        scene.hold(body, new ItemStack("minecraft:iron_pickaxe", 1, 0, "",
            Map.of("minecraft:efficiency", 3, "minecraft:unbreaking", 3)));
        assertEquals((6 + 10) / 1.5 / 30, body.digRate(new Pos(2, 64, 0), 0), 1e-6);
        scene.slots(body.id()).wear(0, 400);
        int damage = scene.slots(body.id()).get(0).damage();
        assertTrue(damage > 70 && damage < 130, "400 uses cost " + damage);
    }
}
