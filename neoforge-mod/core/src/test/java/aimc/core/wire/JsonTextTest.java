package aimc.core.wire;

import static org.junit.jupiter.api.Assertions.assertEquals;

import com.google.gson.JsonObject;
import org.junit.jupiter.api.Test;

class JsonTextTest {
    @Test
    void textKeepsNullsAndEscapesNoMoreThanItMust() {
        JsonObject message = Json.message("chat", "task", null, "text", "<a='é'>\n", "at", Json.numbers(1, -2));
        assertEquals("{\"type\":\"chat\",\"task\":null,\"text\":\"<a='é'>\\n\",\"at\":[1,-2]}", JsonText.of(message));
    }

    @Test
    void itWritesWhatGsonDoes() {
        JsonObject message = Json.object("a\"", "b\\", "empty", Json.numbers(), "none", Json.object(), "yes", true,
            "long", Long.MIN_VALUE, "float", 0.1f, "tiny", 1e-9, "nested", Json.object("text", "\0"));
        assertEquals(message.toString(), JsonText.of(message));
    }
}
