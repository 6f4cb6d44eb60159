package aimc.core.client;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import aimc.core.geometry.Vec;
import aimc.core.wire.Json;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AgentViewTest {
    private static String line(float yaw, Object... changes) {
        JsonObject agent = Json.object("name", "Bob", "state", "active", "level", "minecraft:overworld", "x", 0,
            "y", 64, "z", 10, "health", 20, "task", null, "progress", null);
        return AgentView.of(Json.object("agent", Json.with(agent, changes))).orElseThrow()
            .line("minecraft:overworld", new Vec(0, 64, 0), yaw);
    }

    @ParameterizedTest
    @CsvSource({"0, ↑", "22, ↑", "23, ↖", "90, ←", "-90, →", "180, ↓", "-135, ↘", "810, ←", "-765, ↗"})
    void theArrowTurnsAgainstThePlayer(float yaw, String arrow) {
        assertEquals("Bob ❤20 | " + arrow + " 10 m | idle", line(yaw));
    }

    @Test
    void aTaskShowsItsProgressAndALivingAgentNeverHasNoHealth() {
        assertEquals("Bob ❤1 | ← 30 m, 122 m down | gather diamonds: 2/5",
            line(0, "x", 30, "z", 0, "y", -58, "health", 0.2, "task", "gather diamonds", "progress", "2/5"));
    }

    @Test
    void noArrowPointsAtWhatHasNoDirection() {
        assertEquals("Bob ❤20 | here | idle", line(0, "z", 1));
        assertEquals("Bob ❤20 | 9 m up | idle", line(0, "z", 0, "y", 73));
        assertEquals("Bob ❤20 | in the nether (unloaded) | idle",
            line(0, "level", "minecraft:the_nether", "state", "unloaded"));
    }

    @Test
    void longTextKeepsItsCountAndCannotFormatTheLine() {
        assertEquals("B kob ❤20 | ↑ 10 m | gather: gathering minecr…mond_ore (3/16)", line(0, "name", "B§kob",
            "task", "gather", "progress", "gathering minecraft:deepslate_diamond_ore (3/16)"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"{}", "{agent: null}", "{agent: 1}", "{agent: {name: []}}"})
    void aStatusWithoutAReadableAgentShowsNothing(String status) {
        assertTrue(AgentView.of(JsonParser.parseString(status).getAsJsonObject()).isEmpty());
    }
}
