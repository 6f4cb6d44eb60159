package aimc.core.client.control;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LogBufferTest {
    private static List<String> find(LogBuffer log, int limit, String... queries) {
        return log.search(List.of(queries), limit).getAsJsonArray("lines").asList().stream()
            .map(JsonElement::getAsString).toList();
    }

    @Test
    void queriesAreLiteralInAnyCaseAndTheLatestLinesWin() {
        LogBuffer log = new LogBuffer();
        log.add("ÉCHEC one\nplain\na.*b\néchec two");
        assertEquals(List.of("ÉCHEC one", "a.*b", "échec two"), find(log, 9, "Échec", ".*"));
        assertEquals(List.of("a.*b", "échec two"), find(log, 2));
        assertEquals(2, log.search(List.of(), 2).get("omitted").getAsInt());
    }

    @Test
    void theBufferItsLinesAndAnAnswerAreBounded() {
        LogBuffer log = new LogBuffer();
        log.add("first\n" + ("\"".repeat(2000) + "\n").repeat(LogBuffer.MAX_LINES));
        assertEquals(List.of(), find(log, 1, "first"));
        assertEquals(LogBuffer.MAX_LINE, find(log, 1).get(0).length());
        JsonObject answer = log.search(List.of(), 1000);
        assertTrue(answer.toString().length() < LogBuffer.MAX_ANSWER + 100);
        assertTrue(answer.get("overflowed").getAsBoolean());
    }

    @Test
    void itFollowsAFileByWholeLinesAndIntoANewOne(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("latest.log"), "x".repeat(3 << 20) + "\none\r\ntw");
        LogBuffer log = new LogBuffer(file);
        assertEquals(List.of("one"), find(log, 9));
        Files.writeString(file, "o\n", StandardOpenOption.APPEND);
        assertEquals(List.of("one", "two"), find(log, 9));
        Files.writeString(file, "three\n");
        assertEquals(List.of("one", "two", "three"), find(log, 9));
    }
}
