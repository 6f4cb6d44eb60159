package aimc.sandbox.server;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonObject;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CommandsTest {
    private final Rig rig = new Rig();
    private final Host host = rig.steve;

    @BeforeEach
    void declareCommands() {
        SampleCommands.sendFrom(host);
    }

    private String type(String line) {
        return String.join("|", rig.type(host, false, line));
    }

    @Test
    void whatNeedsNoPlanningWorksWithoutAHost() {
        host.send("{type: hostDown, why: 'Python is missing'}");
        rig.give(rig.bob, "dirt", 5);
        assertEquals("its name is now Rob", type("rename Rob"));
        assertEquals("holding minecraft:dirt", type("equip DIRT"));
        assertEquals("gave Steve 2 minecraft:dirt", type("give dirt 2"));
        assertEquals("narration is on", type("json {\"type\": \"narrate\"}"));
        assertEquals("looking at 0 64 3", type("look ~ ~ ~6"));
        assertEquals("", type("say hello"));
        assertEquals(List.of("Steve: <Rob> hello"), rig.told);
        assertEquals("Rob is at 0 64 0 in minecraft:overworld, with 20 health: idle\nIt carries 3 minecraft:dirt",
            type("status"));
        assertEquals("Rob is gone", type("despawn"));
        assertEquals("Ann is here", type("spawn Ann"));
        assertEquals("!that needs the AIMC host, which is down: Python is missing", type("come"));
    }

    @Test
    void withAHostThatNeverCameUpTheOtherCommandsSayWhy() {
        Host alex = rig.join("Alex");
        alex.send("{type: hostDown, why: 'Python is missing'}");
        assertEquals(List.of("!the server has no /agent come of its own, so that needs the AIMC host, which is down: "
            + "Python is missing"), rig.type(alex, false, "come"));
        assertEquals(List.of("Ann is here"), rig.type(alex, false, "SPAWN Ann"));
        assertTrue(rig.type(alex, false, "").get(0).endsWith("come with a player's AIMC host."));
        assertFalse(type("help").contains("AIMC host"));
        assertTrue(rig.type(null, true, "come").get(0).startsWith("!only a player has an agent"));
    }

    @Test
    void theRestGoesToTheCallersOwnHostWhichAloneCanAnswer() {
        Host alex = rig.join("Alex");
        List<String> answers = rig.type(host, false, "goto ~1 ~ ~");
        JsonObject sent = host.last("command");
        assertEquals("{\"type\":\"goto\",\"x\":1,\"y\":64,\"z\":-3}", sent.get("command").getAsString());
        assertEquals(List.of(), alex.all("command"));
        alex.send("{type: answer, id: " + sent.get("id") + ", ok: true, message: forged}");
        host.send("{type: answer, id: " + sent.get("id") + ", ok: false, message: 'no§c way'}");
        host.send("{type: answer, id: " + sent.get("id") + ", ok: true, message: again}");
        assertEquals(List.of("!no c way"), answers);
    }

    @ParameterizedTest
    @CsvSource({"hello, restarted", "hostDown, crashed", "silence, silent", "logout, joined"})
    void aCommandIsAnsweredEvenIfItsHostNeverDoes(String end, String cause) {
        List<String> answers = rig.type(host, false, "come");
        switch (end) {
            case "silence" -> rig.tick(102);
            case "logout" -> rig.world.removePlayer(host.id);
            default -> host.send("{type: " + end + ", why: 'it crashed'}");
        }
        assertEquals(1, answers.size());
        assertTrue(answers.get(0).matches("!the host gave no answer: .*" + cause + ".*"), answers.get(0));
    }

    @Test
    void stopHaltsTheBodyWithoutWaitingForTheHost() {
        host.send("{type: task, label: 'goto 9 64 0'}, {type: progress, text: '9 blocks to go'}");
        host.start(Rig.walk(1, 2, 3, 4, 5, 6, 7, 8, 9));
        rig.tick(5);
        assertEquals("9 blocks to go", host.agent("progress"));
        assertTrue(type("status").contains(": goto 9 64 0, 9 blocks to go"));
        assertEquals("stopped", type("stop"));
        assertFalse(rig.server.hasSteps() || rig.server.hasTasks());
        assertEquals("{\"type\":\"stop\"}", host.last("command").get("command").getAsString());
        assertEquals("nothing was running", type("stop"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"{type: come}", "[1]", "{}, {}", "{\"type\": \"come\"} x"})
    void jsonMustBeOneObject(String text) {
        assertTrue(type("json " + text).startsWith("!that is not one JSON object"));
        assertEquals(List.of(), host.all("command"));
    }

    @Test
    void anOperatorListsStopsAndRemovesAgentsEvenOfThoseWhoAreAway() {
        Host alex = rig.join("Alex");
        rig.give(alex.spawn("Ann"), "diamond", 3);
        rig.world.removePlayer(alex.id);
        host.start(Rig.walk(1, 2, 3));
        assertTrue(rig.type(null, true, "admin list").get(0).matches("Steve: Bob .*\nAlex: Ann .*\\(parked\\)"));
        assertEquals(List.of("stopped 1 agent"), rig.type(null, true, "admin stop"));
        assertFalse(rig.server.hasSteps());
        assertTrue(rig.type(null, true, "admin remove alex").get(0).startsWith("Ann dropped 3 minecraft:diamond at"));
        assertEquals(List.of(rig.bob), rig.agents());
        assertEquals(3, Rig.count("diamond", rig.world.entities()));
        assertEquals(List.of("!no player `Alex` has an agent"), rig.type(null, true, "admin remove Alex"));
        assertTrue(rig.type(null, true, "status").get(0).startsWith("!only a player has an agent"));
    }
}
