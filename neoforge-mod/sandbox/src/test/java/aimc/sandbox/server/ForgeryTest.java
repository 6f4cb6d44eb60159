package aimc.sandbox.server;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import aimc.core.geometry.Vec;
import aimc.core.port.Inventory;
import aimc.core.wire.Frames;
import aimc.sandbox.entity.Entity;
import aimc.sandbox.world.Scene;
import com.google.gson.JsonParser;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class ForgeryTest {
    private static final String CLOSED = "oak_trapdoor[open=false]";
    private static final String OPEN = "oak_trapdoor[open=true]";

    private final Rig rig = new Rig();
    private final Host host = rig.steve;

    private static String use(int x, int y, int z, String from, String to) {
        return "{op: use, at: " + List.of(x, y, z) + ", expect: " + Rig.state(from) + ", want: " + Rig.state(to) + "}";
    }

    private static String times(int count, String json) {
        return String.join(",", Collections.nCopies(count, json));
    }

    private List<Object> snapshot() {
        return List.of(rig.bob.position(), Rig.count("dirt", List.of(rig.bob)), rig.world.entities().size(),
            IntStream.range(0, 17 * 17 * 5).mapToObj(i -> rig.block(i % 17 - 8, 62 + i / 289, i / 17 % 17 - 8))
                .toList());
    }

    static Stream<String> forgedSteps() {
        String sound = Rig.dig(0, 63, 1, "stone") + ", ";
        return Stream.of(
            "out_of_reach " + Rig.dig(6, 63, 0, "stone"), "out_of_reach " + Rig.place(6, 64, 0, "dirt"),
            "out_of_reach " + use(0, 64, 6, CLOSED, OPEN), "out_of_reach " + Rig.dig(29_999_999, 63, 0, "stone"),
            "no_sight " + Rig.dig(3, 63, 0, "stone"), "no_sight " + Rig.place(3, 64, 0, "dirt"),
            "no_sight " + use(3, 64, 1, CLOSED, OPEN), "no_sight " + Rig.dig(0, 62, 0, "stone"),
            "no_item " + Rig.place(-1, 64, 0, "diamond_block"), "no_item " + Rig.place(-1, 64, 0, "air"),
            "no_support " + Rig.place(-2, 66, 0, "dirt"), "no_effect " + Rig.place(0, 64, 0, "dirt"),
            "changed " + Rig.place(0, 63, 1, "dirt"), "changed " + Rig.dig(0, 63, 1, "dirt"),
            "changed {op: dig, at: [0, 63, 1]}", "unbreakable " + Rig.dig(-1, 63, 0, "bedrock"),
            "no_effect " + use(0, 63, 1, "stone", "diamond_block"),
            "wrong_tool {op: dig, at: [0, 63, 1], tools: [0, 5], harvest: true, expect: " + Rig.state("stone") + "}",
            "off_path " + Rig.walk(-20), "malformed " + Rig.walk(-1, -6), "blocked " + Rig.walk(2, 3),
            "off_path " + Rig.walk(0) + ", " + Rig.walk(60),
            "off_path {op: move, path: [[0.5, -40, 0.5, drop, false]]}",
            "no_support {op: move, path: [[0.5, 80, 0.5, jump, false]]}",
            "too_large " + Rig.walk(new int[257]), "too_large " + times(513, "{op: wait, ticks: 1}"),
            "malformed " + sound + "{op: fly}", "malformed " + sound + "7", "malformed " + sound + "{op: dig}",
            "malformed " + sound + "{op: wait, ticks: 0}", "malformed {op: dig, at: [0, 63, 1], tools: [27]}",
            "malformed {op: pickup, entity: all}", "malformed {op: move, path: [[0, 64, 0, fly, false]]}");
    }

    @ParameterizedTest(name = "{index}")
    @MethodSource("forgedSteps")
    void aForgedStepIsRefusedAndChangesNothing(String reasonAndSteps) {
        String[] parts = reasonAndSteps.split(" ", 2);
        IntStream.range(0, 15).forEach(i -> rig.set(2, 64 + i / 5, i % 5 - 2, "glass"));
        rig.set(3, 64, 1, CLOSED);
        rig.set(0, 64, 6, CLOSED);
        rig.set(-1, 63, 0, "bedrock");
        rig.give(rig.bob, "dirt", 5);
        List<Object> before = snapshot();
        assertEquals(parts[0], host.run(parts[1]), parts[1]);
        rig.tick(5);
        assertEquals(before, snapshot());
    }

    @Test
    void anItemIsPickedUpOnlyFromNearAndInSight() {
        rig.world.teleport(rig.bob, new Vec(0.7, 64, 0.5));
        Entity item = rig.world.summonItem(Scene.stack("diamond", 1), new Vec(2.1, 64, 0.5), 0);
        String pickup = "{op: pickup, entity: '" + item.id() + "'}";
        IntStream.range(0, 9).forEach(i -> rig.set(1, 64 + i / 3, i % 3 - 1, "glass_pane"));
        assertEquals("no_sight", host.run(pickup));
        IntStream.range(0, 9).forEach(i -> rig.set(1, 64 + i / 3, i % 3 - 1, "air"));
        rig.world.teleport(rig.bob, new Vec(0.5, 64, 0.5));
        assertEquals("out_of_reach", host.run(pickup));
        rig.world.teleport(rig.bob, new Vec(0.7, 64, 0.5));
        assertEquals("ok", host.run(pickup));
        assertEquals(1, Rig.count("diamond", List.of(rig.bob)));
    }

    @ParameterizedTest
    @CsvSource({"stick, stone, 150", "wooden_pickaxe, stone, 23", "diamond_pickaxe, stone, 6", "stick, dirt, 15"})
    void diggingTakesAsLongAsForAPlayer(String tool, String block, int ticks) {
        rig.give(rig.bob, tool, 1);
        rig.set(1, 64, 0, block);
        assertEquals(ticks, host.time(Rig.dig(1, 64, 0, block)));
        assertEquals(Rig.state("air"), rig.block(1, 64, 0));
    }

    @Test
    void replacingADigStartsItAfresh() {
        rig.set(1, 64, 0, "dirt");
        host.start(Rig.dig(1, 64, 0, "dirt"));
        rig.tick(14);
        assertEquals(15, host.time(Rig.dig(1, 64, 0, "dirt")));
    }

    @Test
    void swappingAnotherToolIntoTheSlotStartsADigAfresh() {
        rig.give(rig.bob, "golden_pickaxe", 1);
        rig.bob.slots().orElseThrow().set(Inventory.OFF_HAND, Scene.stack("wooden_pickaxe", 1));
        host.start(Rig.dig(1, 63, 0, "stone"));
        rig.tick(3);
        host.ask("type: equip, item: 'minecraft:golden_pickaxe', hand: off");
        rig.tick(22);
        assertEquals(List.of(), host.outcomes());
        rig.tick(1);
        assertEquals(List.of("1.0 ok"), host.outcomes());
    }

    @Test
    void aWallThatGoesUpDuringADigStopsIt() {
        rig.set(2, 65, 0, "dirt");
        host.start(Rig.dig(2, 65, 0, "dirt"));
        rig.tick(5);
        rig.set(1, 65, 0, "glass");
        rig.tick(15);
        assertEquals(List.of("1.0 no_sight"), host.outcomes());
        assertEquals(Rig.state("dirt"), rig.block(2, 65, 0));
    }

    @ParameterizedTest
    @ValueSource(strings = {"{type: ping}", "{type: halt}", "{type: task, label: next}", "{type: hello}"})
    void nothingSkipsThePausesBetweenClicks(String between) {
        rig.give(rig.bob, "dirt", 2);
        assertEquals(1, host.time(Rig.place(1, 64, 0, "dirt")));
        host.send(between);
        assertEquals(4, host.time(Rig.place(-1, 64, 0, "dirt")));
        rig.set(0, 64, 1, CLOSED);
        host.send(between);
        assertEquals(4, host.time(use(0, 64, 1, CLOSED, OPEN)));
        assertEquals(15, host.time(Rig.dig(1, 64, 0, "dirt")));
        host.send(between);
        assertEquals(5 + 15, host.time(Rig.dig(-1, 64, 0, "dirt")));
    }

    @Test
    void blocksThatBreakAtOnceStillTakeATickEach() {
        IntStream.rangeClosed(1, 3).forEach(x -> rig.set(x, 64, 0, "torch"));
        assertEquals(3, host.time(Rig.dig(1, 64, 0, "torch"), Rig.dig(2, 64, 0, "torch"), Rig.dig(3, 64, 0, "torch")));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        type: ping                | 400 | 20
        type: entities, radius: 1 | 40  | 2
        type: say, message: hi    | 10  | 0
        """)
    void requestsAreLimitedToABurstAndThenARate(String fields, int burst, int perTick) {
        rig.tick(1);
        for (int expected : List.of(burst, perTick)) {
            host.heard.clear();
            host.send(times(burst + 1, "{ref: 1, " + fields + "}"));
            assertEquals(expected, host.all("reply").stream().filter(reply -> reply.get("ok").getAsBoolean()).count());
            assertEquals("too_fast", Host.verdict(host.last("reply")));
            rig.tick(1);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"0", "{}", "{type: ping, ref: x}", "{type: batch}", "{type: fly}"})
    void aFloodOfNonsenseIsNotAnsweredInFull(String message) {
        host.send(times(5000, message));
        assertEquals("malformed", Host.verdict(host.all("error").get(0)));
        assertTrue(host.all("error").size() <= 800, host.all("error").size() + " errors");
    }

    @ParameterizedTest
    @ValueSource(ints = {250_000, 300_000})
    void unpackingCountsAgainstTheRateEvenIfTheFrameIsRefused(int size) {
        byte[] frame = Frames.encode("[" + " ".repeat(size) + "]");
        IntStream.range(0, 3).forEach(i -> rig.server.receive(host.id, frame));
        host.heard.clear();
        host.send("{type: ping, ref: 1}");
        assertEquals(List.of("too_fast"), host.all("error").stream().map(Host::verdict).toList());
        rig.tick(20);
        assertEquals("ok", host.ask("type: ping"));
    }

    @Test
    void framesWithRandomDamageNeitherCrashTheServerNorMakeItems() {
        rig.give(rig.bob, "diamond", 5);
        String sound = JsonParser.parseString("[{type: give, count: 1}, {type: blocks, at: [0, 64, 0], radius: 1}, "
            + "{type: equip, item: 'minecraft:diamond', hand: off}, {type: say, message: 'a\\u2028b'}, {type: drops, "
            + "state: 1111}, {type: batch, id: 1, steps: " + List.of(Rig.dig(1, 63, 0, "stone"), Rig.walk(1, 2)) + "}]")
            .toString();
        Random random = new Random(1);
        for (int round = 0; round < 1000; round++) {
            char[] text = sound.toCharArray();
            text[random.nextInt(text.length)] = "09-.eZ\"\\[]{},: ".charAt(random.nextInt(15));
            rig.server.receive(host.id, Frames.encode(new String(text).replace("\"id\":1", "\"id\":" + round)));
            rig.tick(1);
        }
        assertEquals(5, Rig.count("diamond", rig.world.entities()));
        assertTrue(host.all("error").stream().anyMatch(error -> Host.verdict(error).equals("malformed")));
    }

    @Test
    void aHostOfAnotherVersionKeepsHearingSoRatherThanThatItIsTooFast() {
        byte[] frame = Frames.encode(" ".repeat(1000));
        frame[1] = 99;
        IntStream.range(0, 5).forEach(i -> rig.server.receive(host.id, frame));
        assertEquals("version_mismatch", Host.verdict(host.last("error")));
    }

    @Test
    void aBadFrameIsRefusedWhole() {
        byte[] future = Frames.encode("[{\"type\":\"despawn\"}]");
        future[1] = 99;
        rig.server.receive(host.id, future);
        rig.server.receive(host.id, Frames.encode("[{\"type\":\"despawn\"},"));
        rig.server.receive(host.id, Frames.encode("[{\"type\":\"despawn\"},\"\\uZZZZ\"]"));
        host.send("{type: despawn}, [[[[[[[[]]]]]]]]");
        assertEquals(List.of("version_mismatch", "malformed", "malformed", "too_large"),
            host.all("error").stream().map(Host::verdict).toList());
        assertEquals(List.of(rig.bob), rig.agents());
    }
}
