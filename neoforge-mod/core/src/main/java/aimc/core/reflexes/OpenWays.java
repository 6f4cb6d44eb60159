package aimc.core.reflexes;

import aimc.core.geometry.Vec;
import aimc.core.steering.Gait;
import aimc.core.steering.Waypoint;
import aimc.core.steps.Actor;
import aimc.core.steps.MoveStep;
import aimc.core.steps.SafeGround;
import aimc.core.steps.Step;
import aimc.core.steps.ToggleStep;
import aimc.core.wire.Refusal;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.Supplier;

/**
 * The doors, gates and trapdoors that the body has opened in passing. A host's steps shut them again. If those are cut
 * short, this does, so it works without a host.
 */
public final class OpenWays {
    /** A host that is only planning its next steps has sent them by then. */
    private static final int IDLE_TICKS = 20;
    private static final int PATIENCE_TICKS = 80;
    /** It goes back this far after a fight, and less far after a host's steps have led it away. */
    private static final double AFTER_A_FIGHT = 16;
    private static final double AFTER_STEPS = 6;

    private record Way(ToggleStep shutting, Vec openedFrom) { }

    /** The newest is first. */
    private final Deque<Way> ways = new ArrayDeque<>();
    private boolean due;
    private int idleTicks;
    private int tries;
    private MoveStep climb;

    public void note(Step done, Vec feet) {
        if (done instanceof ToggleStep toggle) {
            toggle.undoing().ifPresent(shutting -> ways.push(new Way(shutting, feet)));
        }
    }

    /** Called at the end of each tick. {@code stepping} if a host's steps had the body. */
    public void watch(Actor actor, boolean stepping, boolean idle) {
        double range = stepping ? AFTER_STEPS : AFTER_A_FIGHT;
        ways.removeIf(way -> way.shutting().isNeedless(actor)
            || way.openedFrom().distance(actor.motion().position()) > range);
        idleTicks = idle ? idleTicks + 1 : 0;
        due = !ways.isEmpty() && (due || idleTicks >= IDLE_TICKS);
        if (!due) {
            startAfresh();
        }
    }

    /** The steps that would have shut them are gone. */
    public void hurry() {
        due = !ways.isEmpty();
    }

    public boolean isDue() {
        return due;
    }

    public void forget() {
        ways.clear();
        due = false;
    }

    /** For a body that is about to go. Each click needs an actor of its own, which has not just clicked. */
    public void shutAtOnce(Supplier<Actor> actors) {
        ways.forEach(way -> click(actors.get(), way));
        forget();
    }

    /** Does one tick of the work. False if there is none. */
    boolean tick(Actor actor) {
        if (!due) {
            return false;
        }
        Way way = ways.element();
        boolean hopeful = ++tries < PATIENCE_TICKS;
        if (hopeful && (actor.isAirborne() || way.shutting().wouldCatch(actor) && backOut(actor, way))) {
            return true;
        }
        // With no way out it shuts the gate on itself, as a player can.
        Step.State state = click(actor, way);
        if (state != Step.State.RUNNING && (state != null || !hopeful || !walkBack(actor, way))) {
            ways.remove();
            due = !ways.isEmpty();
            startAfresh();
        }
        return true;
    }

    private void startAfresh() {
        tries = 0;
        climb = null;
    }

    /** Null if it cannot from here. */
    private static Step.State click(Actor actor, Way way) {
        try {
            return way.shutting().tick(actor);
        } catch (Refusal why) {
            return null;
        }
    }

    private boolean backOut(Actor actor, Way way) {
        if (climb == null && !actor.motion().climbing()) {
            return walkBack(actor, way);
        }
        if (climb == null) {
            Vec underHatch = way.shutting().focus(actor).centre().plus(0, -2.5, 0);
            climb = new MoveStep(new Waypoint(underHatch, Gait.CLIMB, true));
        }
        try {
            return climb.tick(actor) == Step.State.RUNNING;
        } catch (Refusal why) {
            return false;
        }
    }

    private static boolean walkBack(Actor actor, Way way) {
        SafeGround ground = new SafeGround(actor, false);
        Vec back = way.openedFrom().cell().centre();
        Vec aim = ground.toward(back);
        Vec gap = aim.minus(actor.motion().position()).flat();
        if (gap.length() < 0.05) {
            return false;
        }
        ground.run(aim, gap);
        return true;
    }
}
