package aimc.game.world;

import aimc.core.wire.Reason;
import aimc.core.wire.Refusal;
import aimc.game.common.Aimc;
import java.util.function.Supplier;

/** Blocks, items and listeners are other mods' code. If one throws, a step fails rather than the server. */
final class ModFailures {
    private ModFailures() { }

    static <T> T contained(String doing, Supplier<T> action) {
        try {
            return action.get();
        } catch (RuntimeException | LinkageError e) {
            Aimc.LOG.error("The game or a mod failed while an agent was {}", doing, e);
            throw new Refusal(Reason.NO_EFFECT, "the game or a mod failed while it was " + doing
                + "; the server's log has the cause");
        }
    }
}
