package aimc.core.client.control;

import aimc.core.port.client.Frontend;
import aimc.core.wire.Json;
import aimc.core.wire.Reason;
import aimc.core.wire.Refusal;
import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;

/** Runs scripts one after another, and lets held inputs lapse. For the game's thread only. */
final class Scheduler {
    static final int LEASE_TICKS = 600;
    /** Short of the time for which a caller waits. */
    private static final int MAX_BACKLOG = Script.MAX_TICKS + 100;

    private final Frontend frontend;
    private final HeldKeys holds;
    private final Deque<Run> runs = new ArrayDeque<>();
    private int lease;

    Scheduler(Frontend frontend, HeldKeys holds) {
        this.frontend = frontend;
        this.holds = holds;
    }

    /** Whether there has been a call in the last 30 s. */
    boolean isInUse() {
        return lease > 0;
    }

    boolean isActing() {
        return !runs.isEmpty() || !holds.keys().isEmpty();
    }

    void renew() {
        lease = LEASE_TICKS;
    }

    /** One that only looks does not wait its turn. Cancelling {@code answer} ends the script. */
    void start(Script script, CompletableFuture<Supplier<JsonObject>> answer) {
        Run run = new Run(script, answer);
        int ahead = runs.stream().mapToInt(each -> each.script.ticks() - each.tick).sum();
        if (script.ticks() == 0) {
            run.advance();
        } else if (ahead + script.ticks() > MAX_BACKLOG) {
            run.end(new Refusal(Reason.BUSY, "earlier calls have " + (ahead + 19) / 20
                + " s of input left; wait for them, or use release_inputs"));
        } else {
            runs.add(run);
        }
    }

    void tick() {
        if (!runs.isEmpty()) {
            renew();
            Run run = runs.element();
            if (run.advance()) {
                runs.remove(run);
            }
        } else if (lease > 0 && --lease == 0) {
            holds.keepOnly(List.of(), "there was no call for 30 s");
        }
    }

    void cancel(String why) {
        holds.keepOnly(List.of(), why);
        while (!runs.isEmpty()) {
            runs.remove().end(new Refusal(Reason.CANCELLED, "cancelled, as " + why));
        }
    }

    private final class Run {
        private final Script script;
        private final CompletableFuture<Supplier<JsonObject>> answer;
        private List<Key> heldBefore;
        private int tick;
        private int next;

        Run(Script script, CompletableFuture<Supplier<JsonObject>> answer) {
            this.script = script;
            this.answer = answer;
        }

        /** Whether it has ended. A step can run the game's loop, and so let the player cancel it. */
        boolean advance() {
            heldBefore = tick == 0 ? holds.keys() : heldBefore;
            List<Script.Step> steps = script.steps();
            Refusal failure = null;
            try {
                for (; !answer.isDone() && next < steps.size() && steps.get(next).tick() <= tick; next++) {
                    steps.get(next).work().run();
                }
            } catch (Refusal why) {
                failure = why;
            } catch (RuntimeException e) {
                failure = new Refusal(Reason.THREW, "the game threw " + LogBuffer.oneLine(e.toString(), 500));
            }
            if (failure != null || answer.isCancelled()) {
                holds.keepOnly(heldBefore, "their call failed");
            }
            if (failure != null || tick++ == script.ticks()) {
                end(failure);
            }
            return answer.isDone();
        }

        void end(Refusal failure) {
            int done = next < script.steps().size() ? script.steps().get(next).action() : script.actions();
            JsonObject outcome = failure == null ? Json.object("ok", true) : failure.into(new JsonObject());
            Json.with(outcome, "done", heldBefore == null ? 0 : done, "held", holds.names(), "note", frontend.note());
            List<Supplier<JsonObject>> results = script.results();
            answer.complete(() -> Json.with(outcome, "results",
                results.stream().map(Supplier::get).collect(JsonArray::new, JsonArray::add, JsonArray::addAll)));
        }
    }
}
