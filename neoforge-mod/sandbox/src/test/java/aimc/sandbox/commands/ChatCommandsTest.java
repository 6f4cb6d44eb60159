package aimc.sandbox.commands;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import aimc.core.geometry.Pos;
import aimc.core.geometry.Vec;
import aimc.core.port.Body;
import aimc.core.port.Player;
import aimc.core.port.Stack;
import aimc.core.port.client.Client.ChatResult;
import aimc.core.rules.Rules;
import aimc.sandbox.data.GameData;
import aimc.sandbox.entity.Entity;
import aimc.sandbox.items.ItemStack;
import aimc.sandbox.terrain.Terrain;
import aimc.sandbox.world.SandboxServer;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ChatCommandsTest {
    private final GameData data = GameData.load();
    private final SandboxServer world =
        new SandboxServer(data, Terrain.open("flat", 0, data), Rules.DEFAULTS, 0, (to, frame) -> { });
    private final Player steve = world.addPlayer("Steve", true);
    private final List<String> said = new ArrayList<>();
    private final ChatCommands commands = new ChatCommands(world, said::add);

    private String ok(String line) {
        ChatResult result = commands.run(steve.id(), line);
        assertTrue(result.ok(), line + ": " + result.output());
        return result.output();
    }

    private String refused(String line) {
        ChatResult result = commands.run(steve.id(), line);
        assertFalse(result.ok(), line + ": " + result.output());
        return result.output();
    }

    private String block(int x, int y, int z) {
        return world.block(new Pos(x, y, z)).toString();
    }

    private String inventory() {
        return ok("/data get entity Steve Inventory").replace("Steve has the following entity data: ", "");
    }

    private Body spawnBob() {
        return world.overworld().spawn(new UUID(1, 2), steve.id(), "Bob", new Vec(5.5, 64, 5.5));
    }

    @Test
    void setblockTakesRelativeCellsStatesAndModes() {
        assertEquals("Changed the block at -1, 65, -3", ok("/setblock ~-0.6 ~1 ~ minecraft:oak_log[ axis = x ]"));
        assertEquals("minecraft:oak_log[axis=x]", block(-1, 65, -3));
        assertTrue(refused("/setblock -1 65 -3 oak_log[axis=x]").startsWith("Could not set the block"));
        refused("/setblock -1 65 -3 dirt keep");
        ok("/setblock -1 65 -3 air destroy");
        assertEquals("Killed Oak Log", ok("/kill @e[type=item]"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', value = {
        "''            | 27 | glass | glass | 0", "replace stone | 18 | glass | air   | 0",
        "keep          |  9 | stone | glass | 0", "hollow        | 27 | air   | glass | 0",
        "outline       | 26 | stone | glass | 0", "destroy       | 27 | glass | glass | 18",
        "replace #air  |  9 | stone | glass | 0",
    })
    void fillHasVanillasModes(String mode, int filled, String middle, String top, int drops) {
        assertEquals("Successfully filled " + filled + " block(s)", ok("/fill 12 64 12 10 62 10 glass " + mode));
        assertEquals("minecraft:" + middle, block(11, 63, 11));
        assertEquals("minecraft:" + top, block(10, 64, 12));
        assertEquals(drops, world.entities().stream().mapToInt(entity -> entity.stack().count()).sum());
    }

    @Test
    void fillStopsAtItsLimit() {
        assertEquals("Successfully filled 32768 block(s)", ok("/fill 0 0 0 31 31 31 dirt"));
        assertEquals("No blocks were filled", refused("/fill 0 0 0 31 31 31 dirt"));
        assertEquals("Too many blocks in the specified area (maximum 32768, specified 33792)",
            refused("/fill 0 0 0 32 31 31 glass"));
    }

    @Test
    void aDoorIsSetOneHalfAtATime() {
        ok("/setblock 4 64 0 oak_door[facing=east,half=lower]");
        ok("/setblock 4 65 0 oak_door[facing=east,half=upper]");
        world.tick();
        assertEquals("Test passed", ok("/execute if block 4 64 0 oak_door[open=false]"));
        ok("/execute if block 4 65 0 #minecraft:doors[half=upper]");
        ok("/execute unless block 4 64 0 #logs");
        assertEquals("Test failed", refused("/execute if block 4 64 0 oak_door[open=true]"));
        assertEquals("Test failed", refused("/execute unless block 4 64 0 oak_door"));
    }

    @Test
    void teleportCentresWholeNumbers() {
        assertEquals("Teleported Steve to 3.500000, 70.000000, -6.500000", ok("/tp 3 70 -7"));
        ok("/tp steve 3.0 ~-6 ~1 450 0");
        assertEquals(new Vec(3, 64, -5.5), steve.position());
        assertEquals(90, steve.yaw());
        spawnBob();
        assertEquals("Teleported Steve to Bob", ok("/teleport @e[type=aimc:agent,limit=1]"));
        ok("/tp @s 1000 64 0");
        ok("/setblock 1000 70 0 stone");
        assertEquals("Steve has the following entity data: [1000.5d, 64.0d, 0.5d]", ok("/data get entity @p Pos"));
    }

    @Test
    void giveAndClearKeepComponents() {
        assertEquals("Gave 70 [Oak Log] to Steve", ok("/give Steve oak_log 70"));
        assertEquals("Gave 1 [Al's, axe] to Steve",
            ok("/give @a iron_axe[damage=7, custom_name='{\"text\":\"Al\\'s, axe\"}']"));
        assertEquals("Found 70 matching item(s) on player Steve", ok("/clear Steve #logs 0"));
        assertEquals("Removed 66 item(s) from player Steve", ok("/clear Steve oak_log 66"));
        assertEquals("[{count: 4, Slot: 1b, id: \"minecraft:oak_log\"}, {count: 1, Slot: 2b, components: {"
            + "\"minecraft:damage\": 7, \"minecraft:custom_name\": '\"Al\\'s, axe\"'}, id: \"minecraft:iron_axe\"}]",
            inventory());
        assertEquals("Removed 5 item(s) from player Steve", ok("/clear"));
        assertEquals("No items were found on player Steve", refused("/clear"));
    }

    @Test
    void itemReplaceReachesAgentsPlayersAndContainers() {
        Body bob = spawnBob();
        assertEquals("Replaced a slot on Bob with [Stone Axe]",
            ok("/item replace entity @e[type=aimc:agent] container.26 with stone_axe[damage=130]"));
        assertEquals(new Stack("minecraft:stone_axe", 1, 130), bob.inventory().get(26));
        refused("/item replace entity @e[type=aimc:agent] container.27 with dirt");
        ok("/item replace entity @e[name=Bob] container.26 with air");
        assertTrue(bob.inventory().get(26).isEmpty());
        ok("/item replace entity Steve weapon.mainhand with dirt 64");
        assertEquals("[{count: 64, Slot: 0b, id: \"minecraft:dirt\"}]", inventory());

        ok("/setblock 2 64 2 chest{Items:[{Slot:3b,id:stick,count:2}]}");
        assertEquals("Replaced a slot at 2, 64, 2 with [Coal]",
            ok("/item replace block 2 64 2 container.0 with coal 5"));
        assertEquals("2, 64, 2 has the following block data: [{count: 5, Slot: 0b, id: \"minecraft:coal\"}, "
            + "{count: 2, Slot: 3b, id: \"minecraft:stick\"}]", ok("/data get block 2 64 2 Items"));
        refused("/item replace block 2 64 2 container.27 with coal");
    }

    @Test
    void aSummonedItemWaitsOutItsPickupDelay() {
        assertEquals("Summoned new Stick",
            ok("/summon item 0 64 -3 {Item: {id: \"minecraft:stick\", count: 3}, PickupDelay: 5s}"));
        Entity item = world.entities().get(1);
        assertEquals(new Vec(0.5, 64, -2.5), item.position());
        assertEquals(new ItemStack("minecraft:stick", 3), item.stack());
        world.tick();
        assertEquals("[]", inventory());
        for (int i = 0; i < 6; i++) {
            world.tick();
        }
        assertEquals("[{count: 3, Slot: 0b, id: \"minecraft:stick\"}]", inventory());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', value = {
        "@e[type=cow] | 2 entities", "@e[type=cow,sort=nearest,limit=1] | Daisy May", "@e[limit=1,sort=furthest] | Cow",
        "@e[type=!player,type=!cow] | Bob", "@e[name=\"Daisy May\"] | Daisy May", "@e[type=cow,name=!Cow] | Daisy May",
        "@e[distance=1..5] | Daisy May", "@e[distance=15..] | Cow", "@n[x=5,y=64,z=5] | Bob", "@r | Steve",
        "@e[x=6,y=64,z=6,dx=-1,dz=-1] | Bob", "00000000-0000-0001-0000-000000000002 | Bob", "@e | 4 entities",
    })
    void selectorsPickTheirTargets(String selector, String killed) {
        spawnBob();
        ok("/summon cow 20 64 0 {NoAI:1b}");
        ok("/summon minecraft:cow ~3 ~ ~ {CustomName:'\"Daisy May\"'}");
        assertTrue(ok("/execute if entity " + selector).startsWith("Test passed, count: "));
        refused("/execute unless entity " + selector);
        assertEquals("Killed " + killed, ok("/kill " + selector));
    }

    @ParameterizedTest
    @CsvSource({"night, 13000", "1234, 1234", "0.5d, 12000", "3s, 60"})
    void timeIsSetByNameOrNumber(String time, int ticks) {
        assertEquals("Set the time to " + ticks, ok("/time set " + time));
        assertEquals(ticks, world.overworld().dayTime());
    }

    @Test
    void sayPassesItsTextOnUnread() {
        ok("/say it's [half {open");
        assertEquals(List.of("it's [half {open"), said);
    }

    @Test
    void aMessageExpandsSelectorsEvenInsideAWord() {
        ok("/say hi@s[type=player]there @x");
        assertEquals(List.of("hiStevethere @x"), said);
    }

    @Test
    void othersMayOnlyList() {
        commands.register("tick", text -> "ticked " + Words.integer(text));
        assertThrows(IllegalArgumentException.class, () -> commands.register("fill", text -> text));
        assertEquals("ticked 5", ok("/tick 5"));
        assertEquals("Invalid integer 'x'", refused("/tick x"));
        UUID alex = world.addPlayer("Alex", false).id();
        assertEquals(new ChatResult(true, "There are 2 of a max of 20 players online: Steve, Alex"),
            commands.run(alex, "/list"));
        for (String line : List.of("/tick 5", "/say hi", "/kill Steve", "/execute if block 0 0 0 stone")) {
            assertTrue(commands.run(alex, line).output().startsWith("Only an operator"), line);
        }
        assertFalse(commands.run(new UUID(0, 0), "/list").ok());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', value = {
        "/ | expected a command", "list | starts with a slash", "/locate biome | Unknown command 'locate'",
        "/setblock 0 64 | expected a coordinate", "/setblock 0.5 64 0 dirt | Invalid integer '0.5'",
        "/setblock 0 64 0 dirt keep now | did not expect 'now'", "/setblock 0 320 0 dirt | out of this world",
        "/setblock 999 64 0 dirt | not loaded", "/setblock 99999999999 0 0 dirt | Invalid integer",
        "/setblock ^ ^ ^ dirt | ^ coordinates", "/setblock 0 64 0 dirtt | Unknown block type 'minecraft:dirtt'",
        "/setblock 0 64 0 chest{Lock:a} | the tag 'Lock'", "/setblock 0 64 0 dirt{Items:[{id:dirt}]} | have slot 0",
        "/fill 0 64 0 999 64 0 dirt | not loaded", "/fill 0 64 0 0 64 0 dirt replace #no | Unknown block tag",
        "/execute if block 0 64 0 oak_log[axis=q] | does not accept 'q'", "/tp Bob 0 64 0 | @e[type=aimc:agent]",
        "/tp 0 NaN 0 | Invalid double", "/tp 3e7 0 0 | Invalid double", "/tp 30000000 0 0 | Invalid position",
        "/tp 29999990 0 0 | world border", "/tp @s 0 70 0 90 | expected a coordinate", "/tp @s @e | Only one entity",
        "/give @e dirt | Only players", "/give Steve dirt 0 | less than 1", "/give Steve water | Unknown item",
        "/give Steve iron_axe 101 | more than 100 of [Iron Axe]", "/give Steve iron_axe[damage=-1] | negative",
        "/give Steve bow[enchantments={luck:1}] | Unknown enchantment", "/give Steve bow[enchantments={power:0}] | 255",
        "/give Steve bow[lore=[]] | component 'lore'", "/give Steve bow[custom_name='{'] | Malformed",
        "/give Steve bow[custom_name='a] | Unclosed quoted", "/give Steve bow[damage=1,damage=2] | repeated",
        "/item replace entity Steve container.0 with egg 17 | only stack up to 16", "/clear Steve #no | item tag",
        "/item replace block 0 0 0 container.0 with egg | not a container", "/summon dragon | Can't find element",
        "/summon aimc:agent | Can't summon", "/summon item | Missing tag 'Item'", "/summon cow 999 0 0 | not loaded",
        "/summon item ~ ~ ~ {Item:{id:dirt,Count:2b}} | the tag 'Count'", "/kill @e[type=cow] | No entity was found",
        "/summon item ~ ~ ~ {Item:{id:dirt,count:65}} | only stack up to 64", "/kill @x | Unknown selector type",
        "/kill @e[type=kow] | unknown entity type", "/kill @e[limit=0] | at least 1", "/kill @e[tag=a] | option 'tag'",
        "/kill @e[distance=3..1] | Min cannot", "/kill @a[type=cow] | isn't applicable", "/kill @e[limit=1 | ']'",
        "/time set dusk | Invalid time", "/time set -1 | less than 0", "/say | expected a message",
        "/data get entity Steve Item | no elements matching Item",
    })
    void badInputNamesItsCauseAndChangesNothing(String line, String cause) {
        String output = refused(line);
        assertTrue(output.contains(cause), output);
        assertEquals("minecraft:air", block(0, 64, 0));
        assertEquals(new Vec(0.5, 64, -2.5), steve.position());
        assertEquals(1, world.entities().size());
        assertEquals("[]", inventory());
    }

    @Test
    void mangledCommandsNeverThrow() {
        List<String> lines = List.of(
            "/setblock ~1 64 0 chest[facing=east]{Items:[{Slot:1b,id:\"stick\",count:2}]} destroy",
            "/fill 0 64 0 1 65 1 oak_log[axis=x] replace #logs[axis=y]",
            "/tp @e[type=!cow,distance=..5.5] ~ 70 -3 ~9 1",
            "/give @p bow[damage=1,custom_name='[{\"text\":\"a\"},\"b\"]'] 2", "/time set 1.5d", "/clear @s #logs 3",
            "/summon item 0 64 0 {Item:{id:dirt,count:2,components:{damage:1}},PickupDelay:4s}",
            "/summon falling_block ~ 70 ~ {BlockState:{Name:anvil,Properties:{facing:east}}}",
            "/item replace entity @e[name='Steve',limit=1] container.3 with egg 3", "/data get entity @s Health");
        lines.forEach(line -> assertFalse(commands.run(steve.id(), line).output().contains("xpected"), line));
        String symbols = "[]{}\"'\\,:=!#@~^.-9 a\né";
        Random random = new Random(1);
        for (int i = 0; i < 10_000; i++) {
            StringBuilder line = new StringBuilder(lines.get(i % lines.size()));
            for (int edits = 1 + random.nextInt(3); edits > 0; edits--) {
                int at = random.nextInt(line.length());
                int symbol = random.nextInt(symbols.length());
                line.replace(at, at + random.nextInt(3), symbols.substring(symbol, symbol + random.nextInt(2)));
            }
            assertFalse(commands.run(steve.id(), line.toString()).output().isBlank(), line::toString);
            commands.run(steve.id(), "/kill @e");
        }
        refused("/give @s bow[custom_name='" + "[".repeat(15_000) + "]".repeat(15_000) + "']");
        refused("/say " + "a".repeat(40_000));
    }
}
