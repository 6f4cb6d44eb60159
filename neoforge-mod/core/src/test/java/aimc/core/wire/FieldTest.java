package aimc.core.wire;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import aimc.core.geometry.Face;
import com.google.gson.JsonParser;
import java.util.Map;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FieldTest {
    private static final Map<String, Function<Field, Object>> READERS = Map.of(
        "flag", Field::flag, "text", Field::text, "natural", Field::natural, "cell", Field::cell, "id", Field::id,
        "choice", field -> field.choice(Face.class), "member", field -> field.get("a").natural(),
        "optional", field -> field.optional(Field::natural));

    private static Object read(String kind, String json) {
        return READERS.get(kind).apply(new Field("f", JsonParser.parseString(json)));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        flag     | true               | true
        flag     | null               | false
        text     | "Bob"              | Bob
        natural  | 2e1                | 20
        natural  | 2147483647         | 2147483647
        cell     | [-0.5, 64.9, 3]    | -1 64 3
        choice   | "North"            | NORTH
        member   | {"a": 7}           | 7
        optional | null               | null
        """)
    void aValueOfTheRightKindIsRead(String kind, String json, String expected) {
        assertEquals(expected, String.valueOf(read(kind, json)));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        flag     | 1                  | `f` must be true or false
        text     | 5                  | `f` must be text
        natural  | "5"                | `f` must be a number from 0 to 2147483647
        natural  | -1                 | `f` must be a number
        natural  | 2147483648         | `f` must be a number
        natural  | 1e999              | `f` must be a number
        natural  | 1.5                | `f` must be a whole number
        natural  | 1.00000000000000000000000000000000 | `f` must be a number
        cell     | [1, 2]             | `f` must be a list of 3
        cell     | [1, 2, 3, 4]       | `f` may have at most 3
        cell     | [1, null, 3]       | `f` must be a number
        cell     | [30000001, 0, 0]   | `f` must be a number
        id       | "Bob"              | `f` must be a UUID
        choice   | "left"             | `f` must be one of [down, up, north, south, west, east]
        member   | []                 | `f` must be an object
        member   | {}                 | `a` must be a number
        optional | false              | `f` must be a number
        """)
    void anythingElseIsRefusedByName(String kind, String json, String start) {
        String message = assertThrows(Refusal.class, () -> read(kind, json)).getMessage();
        assertTrue(message.startsWith(start), message);
    }

    @Test
    void textIsAtMost256Characters() {
        assertEquals("a".repeat(256), read("text", "a".repeat(256)));
        assertThrows(Refusal.class, () -> read("text", "a".repeat(257)));
    }
}
