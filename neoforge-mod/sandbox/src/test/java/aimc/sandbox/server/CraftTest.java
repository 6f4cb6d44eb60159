package aimc.sandbox.server;

import static org.junit.jupiter.api.Assertions.assertEquals;

import aimc.core.geometry.Pos;
import aimc.sandbox.items.ItemStack;
import aimc.sandbox.world.Scene;
import java.util.Collections;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CraftTest {
    private final Rig rig = new Rig();
    private final Host host = rig.steve;

    private String craft(String result, String item, int count, String table) {
        String recipe = Scene.DATA.recipes().stream().filter(each -> each.result().equals("minecraft:" + result)
            && each.type().equals("minecraft:crafting")).findFirst().orElseThrow().id();
        return host.run("{op: craft, recipe: '" + recipe + "', table: " + table + ", items: "
            + Collections.nCopies(count, "'minecraft:" + item + "'") + "}");
    }

    private int held(String item) {
        return Rig.count(item, List.of(rig.bob));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        oak_planks | 8 | 8 | [2, 64, 0] | ok
        oak_planks | 8 | 7 | [2, 64, 0] | no_item
        oak_planks | 7 | 8 | [2, 64, 0] | malformed
        dirt       | 8 | 8 | [2, 64, 0] | malformed
        oak_planks | 8 | 8 | null       | out_of_reach
        oak_planks | 8 | 8 | [9, 64, 0] | out_of_reach
        oak_planks | 8 | 8 | [1, 63, 0] | changed
        """)
    void aChestTakesItsIngredientsAndATableOrNothingChanges(String item, int named, int has, String at, String end) {
        rig.set(2, 64, 0, "crafting_table");
        rig.set(9, 64, 0, "crafting_table");
        rig.give(rig.bob, item, has);
        assertEquals(end, craft("chest", item, named, at));
        assertEquals(end.equals("ok") ? List.of(0, 1) : List.of(has, 0), List.of(held(item), held("chest")));
    }

    @Test
    void aNamedItemIsNoIngredient() {
        rig.world.give(rig.bob, new ItemStack("minecraft:oak_planks", 4, 0, "Keepsake"));
        assertEquals("no_item", craft("crafting_table", "oak_planks", 4, "null"));
        rig.give(rig.bob, "oak_planks", 4);
        assertEquals("ok", craft("crafting_table", "oak_planks", 4, "null"));
        assertEquals("Keepsake", rig.body(rig.bob).inventory().get(0).name());
    }

    @Test
    void aDroppedStackLiesOnTheGround() {
        rig.give(rig.bob, "dirt", 9);
        assertEquals("no_item", host.run("{op: drop, slot: 0, item: 'minecraft:stone'}"));
        assertEquals("ok", host.run("{op: drop, slot: 0, item: 'minecraft:dirt'}"));
        assertEquals(List.of(0, 9), List.of(held("dirt"), Rig.count("dirt", rig.world.entities())));
    }

    @Test
    void whatAPlayerPlacedIsDugOnlyOnPurpose() {
        rig.world.placeAsPlayer(UUID.randomUUID(), new Pos(2, 64, 0), Scene.DATA.parseState("dirt"));
        String dig = Rig.dig(2, 64, 0, "dirt");
        assertEquals("built", host.run(dig.replace("{", "{natural: true, ")));
        assertEquals("ok", host.run(dig));
    }
}
