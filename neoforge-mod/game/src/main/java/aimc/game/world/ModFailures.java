package aimc.game.world;

import aimc.core.wire.Reason;
import aimc.core.wire.Refusal;
import aimc.game.common.Aimc;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import net.minecraft.Util;

/** Blocks, items and listeners are other mods' code. If one throws, a step fails rather than the server. */
final class ModFailures {
    private static final long QUIET_MILLIS = 60_000;
    private static final Map<String, Long> QUIET_UNTIL = new ConcurrentHashMap<>();

    private ModFailures() { }

    static <T> T contained(String doing, Supplier<T> action) {
        try {
            return action.get();
        } catch (RuntimeException | LinkageError e) {
            log(doing, e);
            throw new Refusal(Reason.NO_EFFECT, "the game or a mod failed while it was " + doing
                + "; the server's log has the cause");
        }
    }

    /** Once a minute for each kind, as it may come again on every tick. */
    static void log(String doing, Throwable failure) {
        String kind = doing + failure.getClass();
        if (Util.getMillis() >= QUIET_UNTIL.getOrDefault(kind, Long.MIN_VALUE)) {
            QUIET_UNTIL.put(kind, Util.getMillis() + QUIET_MILLIS);
            Aimc.LOG.error("The game or a mod failed while an agent was {}", doing, failure);
        }
    }
}
