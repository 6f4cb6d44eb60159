package aimc.core.client;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import aimc.core.wire.Frames;
import aimc.core.wire.Release;
import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ClientLinkTest {
    private final RecordingClient client = new RecordingClient();
    private final ClientLink link = client.link();
    private final EntryPoint entry = new EntryPoint(link);

    private static JsonObject json(String text) {
        return JsonParser.parseString(text).getAsJsonObject();
    }

    private JsonArray news() {
        return json(entry.poll(1, 0)).getAsJsonArray("messages");
    }

    @Test
    void helloGivesTheSessionAndACursorPastOldNews() {
        assertEquals(json("{cursor: 1, openCommands: false, paused: false, session: {player: {id: '" + new UUID(0, 1)
            + "', name: Steve}, world: home, catalog: h}, version: '" + Release.VERSION + "'}"),
            json(entry.hello(2)));
    }

    @Test
    void aHostOfAnotherVersionIsToldWhatToUpdate() {
        assertEquals(json("{reason: version_mismatch, error: 'the host speaks AIMC protocol 3 and the mod speaks 2; "
            + "update AIMC on the mod'}"), json(entry.hello(3)));
    }

    @Test
    void aServerOfAnotherVersionBecomesAnErrorMessage() {
        link.receive(new byte[] {0, 0, 0, '[', ']'});
        assertEquals("the server speaks AIMC protocol 0 and the client speaks 2; update AIMC on the server",
            news().get(0).getAsJsonObject().get("message").getAsString());
    }

    @Test
    void theServersMessagesAndTheClientsOwnArriveInOrder() {
        link.receive(Frames.encode("[{\"type\":\"a\",\"agent\":null},{\"type\":\"b\"}]"));
        link.setPaused(true);
        link.setPaused(true);
        link.leave();
        assertEquals(JsonParser.parseString(
            "[{type: a, agent: null}, {type: b}, {type: paused, on: true}, {type: session, session: null}]"), news());
    }

    @ParameterizedTest
    @ValueSource(strings = {"{}", "[1]", "[{},1,{}]", "[{\"a\":}]", "[{}],\"lost\":true,\"x\":[{}]"})
    void aBrokenFrameFromTheServerCannotSpoilThePollsAnswer(String text) {
        link.receive(Frames.encode(text));
        assertEquals(1, news().size());
        assertEquals("malformed", news().get(0).getAsJsonObject().get("reason").getAsString());
    }

    @Test
    void onlyFramesThatTheGameWouldAcceptAreSent() {
        assertEquals("{}", entry.send("[]", 0));
        assertEquals("{}", entry.send("[{}]", 0));
        assertEquals("too_large", json(entry.send(" ".repeat(300_000), 0)).get("reason").getAsString());
        assertEquals(List.of("[{}]"), client.sent);
    }

    @Test
    void outsideAWorldCallsAreRefused() {
        link.leave();
        for (String answer : List.of(entry.send("[{}]", 0), entry.catalog(), entry.chat("hi"))) {
            assertEquals("no_player", json(answer).get("reason").getAsString());
        }
        assertEquals(List.of(), client.sent);
    }

    @Test
    void aHostThinksUntilItHasSettledOnTheNewestCursor() {
        assertFalse(link.isHostThinking(), "there is no host yet");
        entry.send("[]", 1);
        assertFalse(link.isHostThinking());
        link.chatHeard(new UUID(0, 2), "Alex", "hi");
        assertTrue(link.isHostThinking());
        entry.send("[]", 2);
        assertFalse(link.isHostThinking());
    }
}
