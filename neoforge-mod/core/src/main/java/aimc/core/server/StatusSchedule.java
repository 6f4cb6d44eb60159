package aimc.core.server;

import aimc.core.wire.Field;
import java.util.List;

/** The ticks at which a host wants a status besides the usual ones, so that it can count time exactly. */
final class StatusSchedule {
    private static final int MAX_PERIODS = 64;
    private static final long NEVER = 1L << 53;

    private List<Integer> periods = List.of();
    private long alarm = NEVER;

    void set(Field message) {
        List<Integer> every =
            message.get("every").list(0, MAX_PERIODS).stream().map(each -> each.whole(1, Integer.MAX_VALUE)).toList();
        alarm = message.get("at").isPresent() ? (long) message.get("at").number(0, NEVER) : NEVER;
        periods = every;
    }

    void clear() {
        periods = List.of();
        alarm = NEVER;
    }

    /** The alarm counts once. */
    boolean isDue(long tick) {
        if (tick >= alarm) {
            alarm = NEVER;
            return true;
        }
        return !periods.isEmpty() && periods.stream().anyMatch(period -> tick % period == 0);
    }
}
