package aimc.core.steps;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class DeedLogTest {
    @Test
    void onlyARepeatWithinAMinuteIsLeftOut() {
        List<String> lines = new ArrayList<>();
        DeedLog log = new DeedLog(lines::add);
        List.of("chest", "chest", "furnace", "chest").forEach(log);
        for (int tick = 0; tick < 1200; tick++) {
            log.tick();
            log.accept("chest");
        }
        assertEquals(List.of("chest", "furnace", "chest", "chest"), lines);
    }
}
