package aimc.sandbox.server;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import aimc.core.content.BlockType;
import aimc.core.port.Game;
import aimc.core.port.LootTables;
import aimc.core.server.AgentServer;
import aimc.sandbox.data.RolledLoot;
import aimc.sandbox.world.Scene;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.lang.reflect.Proxy;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LootTest {
    private final Rig rig = new Rig();

    private JsonObject page(int number) {
        return rig.steve.reply("type: loot, page: " + number).getAsJsonObject("data");
    }

    @Test
    void askingOftenGetsTheTableNoSoonerThanTicksDo() {
        // Each block takes a tenth of a millisecond.
        AtomicLong nanos = new AtomicLong();
        rig.server = new AgentServer(rig.world, () -> nanos.addAndGet(100_000));
        rig.world.attach(rig.server);
        for (int i = 0; i < 20; i++) {
            assertEquals(100, page(0).get("done").getAsInt());
        }
        rig.tick(11);
        int pages = page(0).get("pages").getAsInt();
        assertTrue(page(pages - 1).toString().length() < 40_000);
        assertFalse(page(pages).get("page").isJsonObject());
    }

    /** Each block's and mob's drops, by item. */
    private Map<String, Map<String, Double>> table() {
        Map<String, Map<String, Double>> table = new HashMap<>();
        for (int number = 0; number < page(0).get("pages").getAsInt(); number++) {
            rig.tick(1);
            for (JsonElement entry : page(number).getAsJsonObject("page").getAsJsonArray("blocks")) {
                Map<String, Double> means = new HashMap<>();
                entry.getAsJsonObject().getAsJsonArray("yields").asList().stream().map(JsonElement::getAsJsonObject)
                    .forEach(one -> means.put(one.get("item").getAsString(), one.get("mean").getAsDouble()));
                table.put(entry.getAsJsonObject().get("id").getAsString(), means);
            }
        }
        return table;
    }

    /** Has a new core survey the loot that a seed gives, and counts the rolls for each block. */
    private Map<String, Integer> survey(long seed) {
        Map<String, Integer> rolls = new HashMap<>();
        LootTables real = new RolledLoot(Scene.DATA, seed);
        LootTables counted = (LootTables) Proxy.newProxyInstance(getClass().getClassLoader(),
            new Class<?>[] {LootTables.class}, (proxy, method, arguments) -> {
                Object result = method.invoke(real, arguments);
                if (!(result instanceof LootTables.Table table) || !method.getName().equals("block")) {
                    return result;
                }
                return (LootTables.Table) () -> {
                    rolls.merge(Scene.DATA.blockOf((int) arguments[0]).id(), 1, Integer::sum);
                    return table.roll();
                };
            });
        rig.server = new AgentServer((Game) Proxy.newProxyInstance(getClass().getClassLoader(),
            new Class<?>[] {Game.class}, (proxy, method, arguments) ->
                method.getName().equals("loot") ? counted : method.invoke(rig.world, arguments)), () -> 0);
        rig.world.attach(rig.server);
        rig.tick(1);
        assertEquals(Map.of(), rolls);
        rig.steve.ask("type: hello");
        rig.tick(1);
        return rolls;
    }

    @Test
    void itBeginsWhenAHostConnectsAndSpendsItsRollsOnWildBlocks() {
        Map<String, Integer> rolls = survey(0);
        assertEquals(8, rolls.get("minecraft:oak_stairs"));
        // It stops early twice: on an empty table by hand, and on a fixed one with Silk Touch.
        assertTrue(rolls.get("minecraft:glass") < 400, rolls.get("minecraft:glass")::toString);
        assertTrue(rolls.get("minecraft:oak_leaves") > 2000);
        int total = rolls.values().stream().mapToInt(Integer::intValue).sum();
        assertTrue(total < 200_000, total + " rolls");
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3, 4, 5})
    void everyDropOfEveryBlockIsFoundAndItsMeanIsClose(long seed) {
        survey(seed);
        Map<String, Map<String, Double>> table = table();
        for (BlockType block : Scene.DATA.blocks()) {
            Scene.DATA.meanDrops(Scene.DATA.state(block.defaultState())).forEach((item, mean) -> {
                Double found = table.getOrDefault(block.id(), Map.of()).get(item);
                assertTrue(found != null && found > 0, block.id() + " should give " + item);
                if (!block.properties().containsKey("age")) {
                    assertEquals(mean, found, 0.05 + 0.08 * mean, block.id());
                }
            });
        }
    }
}
