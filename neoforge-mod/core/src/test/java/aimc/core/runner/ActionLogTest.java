package aimc.core.runner;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class ActionLogTest {
    @Test
    void onlyARepeatWithinAMinuteIsLeftOut() {
        List<String> lines = new ArrayList<>();
        ActionLog log = new ActionLog(lines::add);
        List.of("chest", "chest", "furnace", "chest").forEach(log);
        for (int tick = 0; tick < 1200; tick++) {
            log.tick();
            log.accept("chest");
        }
        assertEquals(List.of("chest", "furnace", "chest", "chest"), lines);
    }
}
