package aimc.core.steps;

import aimc.core.geometry.Pos;
import aimc.core.port.Body;
import aimc.core.wire.Refusal;
import com.google.gson.JsonObject;
import java.util.Optional;

/** One small thing that a body does, over one tick or many. It fails by throwing a {@code Refusal}. */
public interface Step {
    enum State {
        RUNNING,
        DONE,
        /** Done without using this tick, which goes to the next step. */
        ALREADY_DONE
    }

    State tick(Actor actor);

    /** What the host is told when the step is done. */
    default JsonObject result() {
        return new JsonObject();
    }

    /** Asked once it is done: why the steps after it must not go on, if what it uncovered is a danger. */
    default Optional<Refusal> danger(Actor actor) {
        return Optional.empty();
    }

    /** The cell that it is about, which is read afresh when the step ends. */
    Pos focus(Actor actor);

    /** Whether a reflex may take the body now, short of an emergency. */
    default boolean canWait(Actor actor) {
        return !actor.isAirborne();
    }

    /** Called if it is dropped or fails before it is done, and when a reflex takes the body from it for a while. */
    default void abandon(Body body) { }
}
