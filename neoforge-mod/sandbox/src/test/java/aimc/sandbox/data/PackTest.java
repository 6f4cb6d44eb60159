package aimc.sandbox.data;

import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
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
}
