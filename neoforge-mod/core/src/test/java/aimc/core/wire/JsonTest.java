package aimc.core.wire;

import static org.junit.jupiter.api.Assertions.assertEquals;

import com.google.gson.JsonObject;
import org.junit.jupiter.api.Test;

class JsonTest {
    @Test
    void textKeepsNullsAndEscapesNoMoreThanItMust() {
        JsonObject message = Json.message("chat", "task", null, "text", "<a='é'>\n", "at", Json.numbers(1, -2));
        assertEquals("{\"type\":\"chat\",\"task\":null,\"text\":\"<a='é'>\\n\",\"at\":[1,-2]}", Json.text(message));
    }
}
