package aimc.core.server;

import aimc.core.wire.Moment;
import java.util.HashMap;
import java.util.Map;
import java.util.UUID;

/** Tells a new right-click from the repeats that a client sends, every 4 ticks, while the button is held. */
final class HeldButtons {
    /** Twice the client's interval, for an uneven network. */
    private static final int GAP_TICKS = 8;
    /** By the clock, as a frozen game has no ticks. It is longer, as a server that lags hears the repeats late. */
    private static final int GAP_CLOCK_TICKS = 40;

    private final Map<UUID, Moment> lastClicks = new HashMap<>();

    /** Notes a click, and says whether it is a repeat. */
    boolean repeats(UUID player, Moment now) {
        lastClicks.values().removeIf(last ->
            now.tick() - last.tick() > GAP_TICKS || now.clockTicksSince(last) > GAP_CLOCK_TICKS);
        return lastClicks.put(player, now) != null;
    }
}
