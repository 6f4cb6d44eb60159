package aimc.sandbox.session;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NetworkTest {
    private final List<String> arrived = new ArrayList<>();

    @ParameterizedTest
    @CsvSource({"0, 0", "1, 1", "50, 1", "100, 2", "101, 3", "2000, 40"})
    void aRoundTripTakesTheLatencyRoundedUpToTicks(int latencyMs, int ticks) {
        Network network = new Network(latencyMs);
        network.toServer(() -> network.toClient(() -> arrived.add("reply")));
        for (int tick = 0; tick < ticks; tick++) {
            network.deliver();
            assertEquals(List.of(), arrived);
            assertFalse(network.isEmpty());
            network.tick();
        }
        assertTrue(network.deliver());
        assertEquals(List.of("reply"), arrived);
        assertTrue(network.isEmpty());
        assertFalse(network.deliver());
    }

    @Test
    void framesKeepTheirOrderAndTheirSpacing() {
        Network network = new Network(100);
        network.toServer(() -> arrived.add("a"));
        network.toServer(() -> arrived.add("b"));
        network.tick();
        network.toServer(() -> arrived.add("c"));
        network.deliver();
        assertEquals(List.of("a", "b"), arrived);
        network.tick();
        network.deliver();
        assertEquals(List.of("a", "b", "c"), arrived);
    }
}
