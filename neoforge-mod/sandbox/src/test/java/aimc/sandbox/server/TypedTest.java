package aimc.sandbox.server;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import com.google.gson.JsonParser;
import java.util.List;
import org.junit.jupiter.api.Test;

class TypedTest {
    private final Rig rig = new Rig();

    private String output(Host host, String line) {
        host.send("{type: typed, id: 1, line: '" + line + "'}");
        return host.last("typedAnswer").get("output").getAsString();
    }

    @Test
    void aClientStopsItsOwnAgentAndNoOther() {
        rig.steve.start("{op: wait, ticks: 50}");
        Host alex = rig.join("Alex");
        assertEquals("nothing was running", output(alex, "stop"));
        assertEquals("only an operator may use /agent admin", output(alex, "admin stop Steve"));
        assertEquals("stopped", output(rig.steve, "stop"));
        assertFalse(rig.server.hasSteps());
    }

    @Test
    void aCommandThatNeedsTheHostIsAnsweredWhenTheHostHas() {
        SampleCommands.sendFrom(rig.steve);
        rig.steve.send("{type: typed, id: 7, line: come}");
        assertEquals(List.of(), rig.steve.all("typedAnswer"));
        rig.steve.send("{type: answer, id: " + rig.steve.last("command").get("id") + ", ok: false, message: lost}");
        assertEquals(JsonParser.parseString("{type: typedAnswer, id: 7, ok: false, output: lost}"),
            rig.steve.last("typedAnswer"));
    }
}
