package aimc.sandbox.data;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import aimc.core.content.BlockType;
import aimc.core.content.Fluid;
import aimc.core.content.ItemType;
import aimc.core.content.Recipe;
import aimc.core.content.Trait;
import aimc.core.geometry.Box;
import aimc.core.geometry.Face;
import aimc.core.port.Stack;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GameDataTest {
    private final GameData data = GameData.load();

    @Test
    void everyStateIsReadBackFromItsText() {
        int next = 0;
        for (BlockType block : data.blocks()) {
            assertEquals(next, block.firstState());
            for (int i = 0; i < block.stateCount(); i++) {
                BlockState state = data.state(next++);
                assertSame(state, data.parseState(state.toString()));
                assertEquals(block.defaultState(), state.defaultState().id());
            }
        }
        assertEquals(26_684, next);
        assertEquals("minecraft:air", data.state(0).toString());
    }

    @Test
    void propertiesChangeOneAtATime() {
        BlockState door = data.parseState("oak_door[ half = upper, facing=\"east\" ]").with("open", "true");
        assertEquals("minecraft:oak_door[facing=east,half=upper,hinge=left,open=true,powered=false]", door.toString());
        assertNull(door.get("axis"));
        assertTrue(door.is("minecraft:oak_door") && door.in("minecraft:doors") && !door.in("minecraft:logs"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', value = {
        "oak_plank | Unknown block type 'minecraft:oak_plank'", "oak_log[axis=w] | it takes x, y, z",
        "oak_log[age=1] | it has axis", "stone[age=1] | it has none", "oak_log[axis=x | closing ]",
        "oak_log[axis] | Expected value", "oak_log[axis=x,axis=y] | only be set once", "#logs | Unknown block",
    })
    void badStatesAreExplained(String text, String reason) {
        String message = assertThrows(IllegalArgumentException.class, () -> data.parseState(text)).getMessage();
        assertTrue(message.contains(reason), message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', value = {
        "cave_air | AIR REPLACEABLE", "stone | NEEDS_TOOL", "farmland | ''", "oak_pressure_plate | DELICATE",
        "campfire[lit=true] | HURTS HOLDS_DATA", "soul_campfire[lit=false] | HOLDS_DATA", "wither_rose | HURTS",
        "pointed_dripstone[vertical_direction=up,thickness=tip] | HURTS SHIFTS", "bamboo | SHIFTS", "poppy | ''",
        "pointed_dripstone[vertical_direction=down,thickness=tip] | SHIFTS", "sweet_berry_bush[age=0] | ENTANGLES",
        "sweet_berry_bush[age=1] | HURTS ENTANGLES", "snow[layers=1] | REPLACEABLE NEEDS_TOOL",
        "snow[layers=2] | NEEDS_TOOL", "copper_trapdoor | NEEDS_TOOL OPENS", "iron_door | NEEDS_TOOL",
        "oak_fence_gate | OPENS", "barrel | HOLDS_DATA", "scaffolding | CLIMBABLE PLATFORM", "red_sand | FALLS",
        "suspicious_gravel | FALLS HOLDS_DATA", "vine | REPLACEABLE CLIMBABLE", "big_dripleaf | DELICATE",
        "nether_portal | TRANSPORTS", "lava | REPLACEABLE HURTS", "lava_cauldron | NEEDS_TOOL HURTS",
    })
    void traitsFollowTheState(String state, String traits) {
        Set<Trait> found = data.parseState(state).facts().traits();
        assertEquals(traits, found.stream().map(Trait::name).collect(Collectors.joining(" ")));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', value = {
        "stone | 63 | 63", "glass | 0 | 63", "oak_leaves | 0 | 63", "lava[level=3] | 63 | 0", "water | 0 | 0",
        "oak_slab[type=top] | 2 | 2", "oak_stairs[facing=east] | 33 | 33", "soul_sand | 63 | 1", "chest | 0 | 0",
        "dirt_path | 1 | 1", "oak_fence | 0 | 0", "oak_trapdoor | 0 | 1",
    })
    void sidesAreOpaqueOrSturdyByShape(String text, int covers, int sturdy) {
        BlockState state = data.parseState(text);
        assertEquals(covers, state.facts().covers());
        assertEquals(sturdy, Face.ALL.stream().filter(state::isSturdy).mapToInt(Face::bit).sum());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', value = {
        "water | WATER | 8", "water[level=7] | WATER | 1", "lava[level=9] | LAVA | 8", "kelp_plant | WATER | 8",
        "oak_slab[waterlogged=true] | WATER | 8", "oak_slab | NONE | 0", "water_cauldron | NONE | 0",
    })
    void fluidsHaveLevels(String state, Fluid fluid, int level) {
        assertEquals(fluid, data.parseState(state).facts().fluid());
        assertEquals(level, data.parseState(state).facts().fluidLevel());
    }

    @Test
    void bambooShiftsWithinItsEnvelope() {
        BlockState bamboo = data.parseState("bamboo");
        assertEquals(List.of(new Box(0.15625, 0, 0.15625, 0.34375, 1, 0.34375)), bamboo.collisionAt(0, 0));
        Box envelope = bamboo.facts().collision().get(0);
        assertEquals(new Box(0.15625, 0, 0.15625, 0.84375, 1, 0.84375), envelope);
        Set<Double> edges = new HashSet<>();
        for (int x = -1000; x < 1000; x++) {
            Box box = bamboo.collisionAt(x, 7 * x).get(0);
            assertTrue(box.x0() >= envelope.x0() && box.z1() <= envelope.z1());
            edges.add(box.x0());
        }
        assertEquals(16, edges.size());
    }

    @ParameterizedTest
    @CsvSource({
        "iron_pickaxe, diamond_ore, 6, true", "golden_pickaxe, diamond_ore, 12, false", ", stone, 1, false",
        "stone_axe, oak_log, 4, true", "stone_axe, stone, 1, false", "shears, cobweb, 15, true",
        "iron_sword, oak_leaves, 1.5, false", "stick, dirt, 1, false",
    })
    void toolsFollowTheirRules(String item, String block, float speed, boolean correct) {
        assertEquals(speed, data.toolSpeed(item, data.parseState(block)));
        assertEquals(correct, data.correctTool(item, data.parseState(block)));
    }

    @ParameterizedTest
    @CsvSource({
        "stone, , cobblestone, 1", "oak_slab[type=double], , oak_slab, 2", "wall_torch, , torch, 1",
        "oak_leaves, shears, oak_leaves, 1", "amethyst_cluster, minecraft:stone_pickaxe, amethyst_shard, 4",
        "amethyst_cluster, , amethyst_shard, 2", "oak_door[half=upper], , , 0", "glass, , , 0",
    })
    void dropsDependOnStateAndTool(String state, String tool, String item, int count) {
        List<Stack> expected = item == null ? List.of() : List.of(new Stack(Ids.full(item), count, 0));
        assertEquals(expected, data.rollDrops(data.parseState(state), tool, new Random(1)));
    }

    @Test
    void rollsAverageOutToTheMean() {
        BlockState gravel = data.parseState("gravel");
        assertEquals(Map.of("minecraft:flint", 0.1, "minecraft:gravel", 0.9), data.meanDrops(gravel));
        Random random = new Random(1);
        int flint = 0;
        for (int i = 0; i < 10_000; i++) {
            List<Stack> stacks = data.rollDrops(gravel, null, random);
            assertEquals(1, stacks.size());
            flint += stacks.get(0).item().equals("minecraft:flint") ? 1 : 0;
        }
        assertEquals(1000, flint, 100);
    }

    @Test
    void itemsRecipesAndEntitiesHaveFullIds() {
        assertEquals(new ItemType("minecraft:lava_bucket", 1, 0, null, null, 20_000, "minecraft:bucket"),
            data.item("lava_bucket").orElseThrow());
        assertEquals(new EntityType("minecraft:zombie", 0.6, 1.95, 20), data.entity("zombie").orElseThrow());
        assertFalse(data.item("water").isPresent());
        for (Recipe recipe : data.recipes()) {
            Stream.concat(Stream.of(recipe.result()), recipe.ingredients().stream().flatMap(List::stream))
                .map(key -> key.split("\\[")[0])
                .forEach(id -> assertEquals(id, data.item(id).orElseThrow().id()));
        }
    }
}
