package aimc.core.client.control;

import aimc.core.port.client.Frontend;
import aimc.core.wire.Field;
import aimc.core.wire.Json;
import com.google.gson.JsonObject;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Supplier;

/** A host's use of the player's screen, keyboard, mouse and log. Only {@link #submit} is for other threads. */
public final class ClientControl {
    private static final int MAX_QUERIES = 16;
    private static final int MAX_LIMIT = 1000;
    /** A mouse on a desk drifts by a few pixels. */
    private static final double DRIFT = 10;

    private record Mouse(double x, double y, boolean grabbed) { }

    private final Frontend frontend;
    private final LogBuffer log;
    private final HeldKeys holds;
    private final Scheduler scheduler;
    private final Queue<Runnable> calls = new ConcurrentLinkedQueue<>();
    private Mouse resting;

    public ClientControl(Frontend frontend, LogBuffer log) {
        this.frontend = frontend;
        this.log = log;
        holds = new HeldKeys(frontend);
        scheduler = new Scheduler(frontend, holds);
    }

    /** Refuses a malformed request at once. The answer is to be got off the game's thread, as that may be slow. */
    public CompletableFuture<Supplier<JsonObject>> submit(Field request) {
        CompletableFuture<Supplier<JsonObject>> answer = new CompletableFuture<>();
        if (request.get("queries").isPresent()) {
            List<String> queries = request.get("queries").list(0, MAX_QUERIES).stream().map(Field::text).toList();
            int limit = request.get("limit").whole(1, MAX_LIMIT);
            // The log matters most when the game has stalled.
            calls.add(scheduler::renew);
            answer.complete(() -> log.search(queries, limit));
        } else if (request.get("release").flag()) {
            calls.add(() -> {
                JsonObject released = Json.object("ok", true, "released", holds.names());
                scheduler.cancel("release_inputs was called");
                answer.complete(() -> released);
            });
        } else {
            Script script = new Script(request.get("actions"), frontend, holds);
            calls.add(() -> scheduler.start(script, answer));
        }
        return answer;
    }

    /** Twenty times a second, also while the game is paused and outside a world. */
    public void tick() {
        boolean wasInUse = scheduler.isInUse();
        if (!calls.isEmpty()) {
            scheduler.renew();
        }
        // A first call waits a tick, in which the menu that a window opens in the background is closed.
        while (wasInUse && !calls.isEmpty()) {
            calls.remove().run();
        }
        scheduler.tick();
    }

    /** Whether a host has called in the last 30 s, so that the game should not pause for being in the background. */
    public boolean isInUse() {
        return scheduler.isInUse();
    }

    /** Ends every call and hold, including the calls that have yet to start. */
    public void cancel(String why) {
        while (!calls.isEmpty()) {
            calls.remove().run();
        }
        scheduler.cancel(why);
    }

    /** The player pressed a key or a button, or turned the wheel. Call it before the game hears of that. */
    public void playerActed() {
        if (scheduler.isActing()) {
            cancel("the player took over");
        }
    }

    /** In pixels. The pointer jumps when the game grabs it or lets it go, and that is not the player's doing. */
    public void playerMovedMouse(double x, double y, boolean grabbed) {
        if (!scheduler.isActing()) {
            resting = null;
        } else if (resting == null || resting.grabbed() != grabbed) {
            resting = new Mouse(x, y, grabbed);
        } else if (Math.hypot(x - resting.x(), y - resting.y()) > DRIFT) {
            playerActed();
        }
    }
}
