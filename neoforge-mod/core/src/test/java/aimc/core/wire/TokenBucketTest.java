package aimc.core.wire;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TokenBucketTest {
    private final TokenBucket allowance = new TokenBucket(2, 10);

    private int drain(long tick, long millis) {
        int taken = 0;
        while (allowance.take(1, new Moment(tick, millis * 1_000_000))) {
            taken++;
        }
        return taken;
    }

    @ParameterizedTest
    @CsvSource({"0, 0, 0", "3, 150, 6", "3, 0, 6", "0, 150, 6", "1, 200, 8", "1000, 50000, 10"})
    void itRefillsByTicksOrTheClockUpToItsBurst(int ticks, int millis, int expected) {
        assertEquals(10, drain(0, 0));
        assertEquals(expected, drain(ticks, millis));
    }

    @Test
    void aRefusalCostsNothing() {
        assertFalse(allowance.take(11, new Moment(0, 0)));
        assertEquals(10, drain(0, 0));
    }

    @Test
    void askingOnBothSidesOfEachTickDoesNotDoubleTheRate() {
        drain(0, 0);
        int taken = IntStream.range(0, 100).map(tick -> drain(tick, tick * 50L + 50) + drain(tick + 1, tick * 50L + 50))
            .sum();
        assertEquals(200, taken);
    }

    @Test
    void aLongPauseDoesNotStarveARacingGameAfterIt() {
        IntStream.rangeClosed(0, 100).forEach(turn -> drain(0, turn * 50L));
        assertEquals(6, drain(4, 5000));
    }

    @Test
    void aDebtIsPaidOffFirst() {
        allowance.charge(14, new Moment(0, 0));
        assertEquals(0, drain(2, 100));
        assertEquals(2, drain(3, 150));
    }
}
