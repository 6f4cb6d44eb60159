package aimc.core.steps;

import aimc.core.geometry.Pos;
import aimc.core.wire.Field;

/** Lets ticks pass. */
public final class WaitStep implements Step {
    private static final int MAX_TICKS = 24_000;

    private int left;

    public WaitStep(Field step) {
        left = step.get("ticks").whole(1, MAX_TICKS);
    }

    @Override
    public State tick(Actor actor) {
        return --left > 0 ? State.RUNNING : State.DONE;
    }

    @Override
    public Pos focus(Actor actor) {
        return actor.motion().position().cell();
    }
}
