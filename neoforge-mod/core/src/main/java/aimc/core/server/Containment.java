package aimc.core.server;

import aimc.core.port.Game;
import aimc.core.wire.Reason;
import aimc.core.wire.Refusal;
import java.util.HashMap;
import java.util.Map;
import java.util.UUID;
import java.util.function.LongSupplier;

/** A modded block, item or entity may throw. That ends one owner's task, and leaves the server and the rest alone. */
final class Containment {
    /** A failure may come again on every tick, so it is logged and told no more often than this. */
    private static final int QUIET_TICKS = 1200;
    private static final String CAUSE = "the game or a mod failed; the server's log has the cause";

    private final Game game;
    private final LongSupplier tick;
    private final Map<UUID, Long> quietUntil = new HashMap<>();

    Containment(Game game, LongSupplier tick) {
        this.game = game;
        this.tick = tick;
    }

    void run(Owner owner, Runnable work) {
        try {
            work.run();
        } catch (RuntimeException | LinkageError failure) {
            fail(owner, failure);
        }
    }

    /** Stops the owner's agent, and tells them. */
    void fail(Owner owner, Throwable failure) {
        boolean wasWorking = owner.isWorking();
        try {
            owner.abort(new Refusal(Reason.THREW, CAUSE));
        } catch (RuntimeException | LinkageError again) {
            if (again != failure) {
                failure.addSuppressed(again);
            }
        }
        if (log(owner, failure) || wasWorking) {
            game.player(owner.id()).ifPresent(player -> player.tell("Your agent has stopped: " + CAUSE, false));
        }
    }

    /** The answer to a request that failed. The agent carries on. */
    Refusal refusal(Owner owner, Throwable failure) {
        log(owner, failure);
        return new Refusal(Reason.THREW, CAUSE);
    }

    /** False if it is too soon after the last. */
    private boolean log(Owner owner, Throwable failure) {
        if (tick.getAsLong() < quietUntil.getOrDefault(owner.id(), 0L)) {
            return false;
        }
        quietUntil.put(owner.id(), tick.getAsLong() + QUIET_TICKS);
        game.logFailure("The game or a mod failed while serving " + owner.name() + "'s agent", failure);
        return true;
    }
}
