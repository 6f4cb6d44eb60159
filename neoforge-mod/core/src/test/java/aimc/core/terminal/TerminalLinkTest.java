package aimc.core.terminal;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import aimc.core.wire.Json;
import com.google.gson.JsonArray;
import com.google.gson.JsonParser;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class TerminalLinkTest {
    private final TerminalLink link = new TerminalLink(() -> "it is starting");

    private JsonArray asNewHost() throws InterruptedException {
        return JsonParser.parseString(link.poll(-1, 0)).getAsJsonObject().getAsJsonArray("messages");
    }

    private void frame(int view, int columns, String lines) {
        link.receive("{type: frame, view: %d, columns: %d, rows: 2, applicationCursor: false, lines: %s}"
            .formatted(view, columns, lines));
    }

    private String text() {
        return new Selection(new Grid.Spot(9, 1), new Grid.Spot(0, 0)).text(link.grid());
    }

    @Test
    void aNewHostReopensTheViewButGetsNoOldKeys() throws InterruptedException {
        link.open(new TerminalLink.Target("work", "cat", true), 10, 2);
        assertEquals(Optional.of("The host is not up: it is starting"), link.problem());
        assertEquals(1, asNewHost().size());
        frame(2, 10, "[]");
        link.resize(20, 5);
        link.ask(Json.message("input", "text", "rm"));
        assertEquals(JsonParser.parseString(
            "[{type: open, view: 3, name: work, command: cat, create: false, shell: false, columns: 20, rows: 5}]"),
            asNewHost());
        assertEquals(Optional.empty(), link.problem());
        link.close();
        assertEquals(0, asNewHost().size());
    }

    @Test
    void aFrameChangesOnlyItsRowsAndAStaleOrBadOneNothing() {
        link.open(new TerminalLink.Target("work", "", false), 10, 2);
        frame(1, 10, "[[0, [[-1, -1, 0, one]]], [1, [[-1, -1, 0, two]]]]");
        frame(1, 10, "[[1, [[1, 2, 0, [語, '']], [-1, -1, 0, x]]]]");
        frame(0, 10, "[[0, []]]");
        assertThrows(RuntimeException.class, () -> frame(1, 10, "[[0, []], [2, []]]"));
        assertThrows(RuntimeException.class, () -> frame(1, 1001, "[]"));
        assertEquals("one\n語x", text());
        assertEquals("語x", Selection.word(link.grid(), new Grid.Spot(1, 1)).text(link.grid()));
    }
}
