package aimc.sandbox.server;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import aimc.core.geometry.Vec;
import aimc.core.perception.View;
import aimc.core.port.DimensionAccess;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SecrecyTest {
    private static final int ORE = Rig.state("diamond_ore");

    /** Everything that a host is told as it pries at 1 62 0 and 0 48 -1, the corner of a section. */
    private static List<JsonObject> pry(String buried, String cover) {
        Rig rig = new Rig();
        rig.set(1, 63, 0, cover);
        rig.set(1, 62, 0, buried);
        rig.set(0, 48, -1, buried);
        rig.give(rig.bob, "dirt", 9);
        rig.steve.ask("type: hello");
        for (String guess : List.of("diamond_ore", "stone")) {
            rig.steve.run(Rig.dig(1, 62, 0, guess));
            rig.steve.run("{op: dig, at: [1, 62, 0], harvest: true, expect: " + Rig.state(guess) + "}");
            rig.steve.run("{op: use, at: [1, 62, 0], expect: 0, want: " + Rig.state(guess) + "}");
        }
        rig.steve.run("{op: dig, at: [1, 62, 0]}");
        rig.steve.run(Rig.place(1, 62, 0, "dirt"));
        rig.steve.run("{op: move, path: [[1.5, 62, 0.5, drop, false]]}");
        rig.steve.ask("type: blocks, at: [0, 55, 0], radius: 8");
        rig.tick(12);
        rig.steve.all("status").forEach(status -> status.remove("agent"));
        return rig.steve.heard;
    }

    @ParameterizedTest
    @ValueSource(strings = {"stone", "oak_slab[type=bottom]"})
    void aHostIsToldTheSameWhetherAHiddenCellIsOreOrStone(String cover) {
        List<JsonObject> heard = pry("diamond_ore", cover);
        HostView picture = new HostView(heard);
        assertEquals(List.of(View.HIDDEN, View.HIDDEN), List.of(picture.at(1, 62, 0), picture.at(0, 48, -1)));
        assertFalse(picture.named.contains(ORE));
        assertEquals(pry("stone", cover), heard);
    }

    @Test
    void oreIsSentAheadOfTheOutcomeOfTheDigThatExposesIt() {
        Rig rig = new Rig();
        rig.set(1, 62, 0, "diamond_ore");
        rig.give(rig.bob, "iron_pickaxe", 1);
        rig.tick(10);
        assertFalse(new HostView(rig.steve.heard).named.contains(ORE));
        assertEquals("ok", rig.steve.run(Rig.dig(1, 63, 0, "stone")));
        List<JsonObject> before = rig.steve.heard.subList(0, rig.steve.heard.indexOf(rig.steve.last("step")));
        assertEquals(ORE, new HostView(before).at(1, 62, 0));
        assertEquals("ok", rig.steve.run(Rig.dig(1, 62, 0, "diamond_ore")));
        assertEquals(JsonParser.parseString("{broken: " + ORE + ", spilled: [], gained: [{item: 'minecraft:diamond', "
            + "count: 1, damage: 0, name: '', variant: 0, potion: '', enchantments: {}}]}"),
            rig.steve.last("step").get("data"));
    }

    @ParameterizedTest
    @CsvSource({"air, true", "glass, true", "water, true", "lava, false", "oak_slab[type=top], false",
        "oak_slab[type=bottom], false", "dirt, false"})
    void sectionsChangesAndQueriesAgreeOnWhatACoverHides(String cover, boolean shows) {
        Rig rig = new Rig(Rig.FLAT);
        rig.set(15, 47, 0, "diamond_ore");
        rig.fill(15, 49, 0, 15, 63, 0, "air");
        rig.tick(10);
        rig.set(15, 48, 0, cover);
        rig.tick(1);
        int expected = shows ? ORE : View.HIDDEN;
        assertEquals(expected, new HostView(rig.steve.heard).at(15, 47, 0));
        assertArrayEquals(new int[] {expected}, HostView.ints(
            rig.steve.reply("type: blocks, at: [15, 47, 0], radius: 0").getAsJsonObject("data").get("states")));
        rig.steve.ask("type: hello");
        rig.tick(10);
        assertEquals(expected, new HostView(rig.steve.heard).at(15, 47, 0));
    }

    @Test
    void aChunkThatIsNotLoadedExposesNothingBesideIt() {
        Rig rig = new Rig();
        rig.set(143, 62, 0, "diamond_ore");
        rig.world.teleport(rig.bob, new Vec(100.5, 64, 0.5));
        rig.tick(20);
        rig.steve.ask("type: blocks, at: [143, 62, 0], radius: 2");
        HostView picture = new HostView(rig.steve.heard);
        assertEquals(View.HIDDEN, picture.at(143, 62, 0));
        assertEquals(DimensionAccess.NOT_LOADED, picture.at(144, 62, 0));
        assertFalse(picture.named.contains(ORE));
    }
}
