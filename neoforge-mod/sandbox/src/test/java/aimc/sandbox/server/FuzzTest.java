package aimc.sandbox.server;

import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import aimc.core.client.AgentView;
import aimc.core.client.ClientLink;
import aimc.core.content.Catalog;
import aimc.core.wire.Frames;
import aimc.sandbox.world.Scene;
import com.google.gson.JsonElement;
import com.google.gson.JsonParser;
import com.google.gson.JsonPrimitive;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;

/** Spoiled messages never throw. AIMC_FUZZ multiplies the rounds, and is also the seed. */
class FuzzTest {
    private static final int SCALE = Integer.parseInt(System.getenv().getOrDefault("AIMC_FUZZ", "1"));
    private static final List<JsonElement> VALUES = JsonParser.parseString("""
        [null, true, 0, -1, -2, 1, 26, 27, 31, 32, 64, 0.5, 4096, 29999999, -30000000, 2147483647, -2147483648,
         9223372036854775808, 1e308, 1e999, 1e-999, 1e2147483648, '', ' ', '\\u0000', '\\ud800', '%s', 'a:b:c', 'Steve',
         'minecraft:air', 'minecraft:water_bucket', '0-0-0-0-0', 'x y z', [], {}, [[]], [null], [{}], [0, 0, 0]]
        """).getAsJsonArray().asList();
    private static final List<String> MESSAGES = List.of(
        "type: hello", "type: spawn, name: Bob", "type: rename, name: Al", "type: say, message: hi",
        "type: notify, message: hi", "type: trust, player: Steve, on: true", "type: look, at: [1, 64, 0]",
        "type: equip, item: 'minecraft:dirt', hand: off", "type: give, item: 'minecraft:dirt', count: 1",
        "type: task, label: a", "type: progress, text: a", "type: memo, text: a",
        "type: answer, id: 1, ok: true, message: a",
        "type: typed, id: 1, line: 'look ~1 64.5 ~'", "type: typed, id: 1, line: 'json {\"type\": \"look\", \"x\": 1}'",
        "type: parse, line: 'wave 1 2 3 a'", "type: parse, line: 'gather wood 3 8'", "type: removeCommand, name: wave",
        "type: addCommand, name: wave, about: a, arguments: [{name: at, kind: position, optional: false}, "
            + "{name: how, kind: choice, optional: true, choices: [a, b]}]",
        "type: pace, every: [5], at: 9", "type: hostDown, why: a", "type: teleport, player: Steve",
        "type: entities, radius: 8, around: agent", "type: blocks, at: [0, 64, 0], radius: 1",
        "type: containers, cells: [[1, 64, 1]]", "type: drops, state: 1");
    private static final List<String> STEPS = List.of(
        Rig.walk(0, 1), Rig.dig(0, 63, 1, "stone"), Rig.place(-1, 64, 0, "dirt"),
        "{op: place, at: [-1, 64, 1], item: 'minecraft:dirt', jump: false, want: 1}",
        "{op: use, at: [1, 64, 1], expect: 1, want: 2}", "{op: pickup, entity: '0-0-0-0-1'}",
        "{op: attack, entity: '0-0-0-0-1', slot: 0, hunt: true}", "{op: fight, entity: '0-0-0-0-1'}",
        "{op: eat, slot: 0}", "{op: drop, slot: 1, item: 'minecraft:oak_log'}",
        "{op: transfer, at: [1, 64, 1], moves: [{slot: 0, item: 'minecraft:dirt', count: 1, from: 0}]}",
        "{op: craft, recipe: 'minecraft:oak_planks', items: ['minecraft:oak_log'], table: [1, 64, 1]}",
        "{op: wait, ticks: 1}");

    private final Random random = new Random(SCALE);
    private final Rig rig = new Rig();

    private <T> T any(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    /** Changes one thing, at any depth. */
    private JsonElement spoil(JsonElement value) {
        if (value.isJsonObject() && !value.getAsJsonObject().isEmpty() && random.nextInt(12) > 0) {
            String key = any(List.copyOf(value.getAsJsonObject().keySet()));
            value.getAsJsonObject().add(key, spoil(value.getAsJsonObject().get(key)));
        } else if (value.isJsonArray() && !value.getAsJsonArray().isEmpty() && random.nextInt(6) > 0) {
            int index = random.nextInt(value.getAsJsonArray().size());
            value.getAsJsonArray().set(index, spoil(value.getAsJsonArray().get(index)));
        } else if (value.isJsonPrimitive() && value.getAsString().contains(" ")) {
            String[] words = value.getAsString().split(" ");
            words[random.nextInt(words.length)] = any(VALUES).toString().replace("\"", "");
            return new JsonPrimitive(String.join(" ", words));
        } else {
            return any(VALUES);
        }
        return value;
    }

    private byte[] spoil(byte[] frame) {
        byte[] bytes = random.nextInt(4) == 0 ? Arrays.copyOf(frame, random.nextInt(frame.length + 9)) : frame;
        if (bytes.length > 0) {
            bytes[random.nextInt(bytes.length)] = (byte) random.nextInt();
        }
        return bytes;
    }

    @Test
    void theServerAnswersWhateverAHostSends() {
        rig.set(1, 64, 1, "chest");
        rig.give(rig.bob, "dirt", 64);
        rig.give(rig.bob, "oak_log", 64);
        Set<String> reasons = new TreeSet<>();
        for (int round = 1; round <= 1500 * SCALE; round++) {
            String text = "[" + (random.nextBoolean()
                ? spoil(JsonParser.parseString("{ref: 1, " + any(MESSAGES) + "}"))
                : "{\"type\": \"batch\", \"id\": " + round + ", \"steps\": ["
                    + spoil(JsonParser.parseString(any(STEPS))) + "]}") + "]";
            byte[] frame = round % 8 == 0 ? spoil(Frames.encode(text + " ".repeat(round % 16 * 64)))
                : Frames.encode(text);
            assertDoesNotThrow(() -> {
                rig.server.receive(rig.steve.id, frame);
                rig.tick(2);
            }, text);
            rig.steve.heard.stream().filter(message -> message.has("reason"))
                .forEach(message -> reasons.add(message.get("reason").getAsString()));
            rig.steve.heard.clear();
        }
        rig.tick(40);
        assertEquals("ok", rig.steve.ask("type: hello"));
        assertTrue(reasons.containsAll(Set.of("malformed", "version_mismatch", "out_of_reach")), reasons.toString());
    }

    @Test
    void theClientTakesWhateverAServerSends() {
        ClientLink link = new ClientLink(null, () -> { });
        link.join(rig.steve.id, "Steve", "home", Catalog.of(Scene.DATA));
        List<String> samples = List.of(rig.steve.last("status").toString(),
            "{type: typedAnswer, id: 1, ok: true, output: a}");
        int shown = 0;
        for (int round = 1; round <= 1500 * SCALE; round++) {
            String text = "[" + spoil(JsonParser.parseString(any(samples))) + "]";
            byte[] frame = round % 4 == 0 ? spoil(Frames.encode(text)) : Frames.encode(text);
            shown += assertDoesNotThrow(() -> {
                link.receive(frame);
                return link.status().flatMap(AgentView::of).isPresent() ? 1 : 0;
            }, text);
        }
        assertTrue(shown > 0);
    }
}
