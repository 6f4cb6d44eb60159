package aimc.sandbox.data;

import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PackTest {
    @Test
    void aBadPackIsRefusedWithTheCause(@TempDir Path folder) throws IOException {
        Table vanilla = Table.read();
        Map<String, String> causes = Map.of(
            "", "\"version\": 1",
            "{'version': 2}", "\"version\": 1",
            "{'version': 1, 'block': []}", "`block` is an unknown key",
            "{'version': 1, 'items': [null]}", "no null",
            "{'version': 1, 'blocks': [{'id': 'a:b', 'like': 'cheese'}]}", "no block `cheese`",
            "{'version': 1, 'blocks': [{'id': 'a:b', 'like': 'stone', 'drops': 'a:c'}]}", "no item `a:c`",
            "{'version': 1, 'items': [{'id': 'minecraft:stick', 'like': 'stick'}]}", "must be a new id",
            "{'version': 1, 'itemTags': {'logs': ['a:b']}}", "no member of logs `a:b`",
            "{'version': 1, 'recipes': [{'slots': ['stick'], 'width': 2, 'result': 'stick'}]}", "whole rows");
        for (Map.Entry<String, String> bad : causes.entrySet()) {
            Path file = Files.writeString(folder.resolve("pack.json"), bad.getKey().replace('\'', '"'));
            String said = assertThrows(IllegalArgumentException.class, () -> Pack.addTo(vanilla, file)).getMessage();
            assertTrue(said.contains(bad.getValue()), said);
        }
    }

    @Test
    void blocksPastWhatACellHoldsAreKnownButCannotBePlaced(@TempDir Path folder) throws IOException {
        String walls = "{'version': 1, 'blocks': " + IntStream.range(0, 130)
            .mapToObj(number -> "{'id': 'a:wall" + number + "', 'like': 'cobblestone_wall'}").toList();
        Path file = Files.writeString(folder.resolve("pack.json"), (walls + "}").replace('\'', '"'));
        GameData data = GameData.withPack(file);
        assertTrue(data.parseState("a:wall0").block().equals("a:wall0") && data.state(66_000) != null);
        assertThrows(IllegalArgumentException.class, () -> data.parseState("a:wall129"));

        String item = ", 'items': [{'id': 'a:b', 'like': 'stone', 'places': 'a:wall129'}]}";
        Files.writeString(file, (walls + item).replace('\'', '"'));
        String said = assertThrows(IllegalArgumentException.class, () -> GameData.withPack(file)).getMessage();
        assertTrue(said.startsWith("a:wall129 cannot be placed"), said);
    }
}
