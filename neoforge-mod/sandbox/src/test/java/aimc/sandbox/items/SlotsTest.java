package aimc.sandbox.items;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import aimc.sandbox.world.Scene;
import java.util.List;
import org.junit.jupiter.api.Test;

class SlotsTest {
    private final Slots slots = new Slots(Scene.DATA, 4, 3);

    @Test
    void topsUpBeforeUsingAnEmptySlotAndLeavesEquipmentAlone() {
        slots.set(2, Scene.stack("ender_pearl", 10));
        assertEquals(7, slots.add(Scene.stack("ender_pearl", 7)));
        assertEquals(List.of(1, 16), List.of(slots.get(0).count(), slots.get(2).count()));
        assertEquals(31, slots.add(Scene.stack("ender_pearl", 100)));
        assertEquals(ItemStack.EMPTY, slots.get(3));
    }

    @Test
    void aNameKeepsStacksApart() {
        ItemStack named = new ItemStack("minecraft:dirt", 1, 0, "Souvenir");
        slots.add(Scene.stack("dirt", 1));
        slots.add(named);
        assertEquals(named, slots.get(1));
    }

    @Test
    void refusesOversizedStacksAndUnknownItems() {
        assertThrows(IllegalArgumentException.class, () -> slots.set(0, Scene.stack("iron_axe", 2)));
        assertThrows(IllegalArgumentException.class, () -> slots.add(Scene.stack("oak_plank", 1)));
    }
}
