package aimc.core.combat;

import aimc.core.geometry.Vec;
import aimc.core.steps.Actor;
import aimc.core.steps.SafeGround;
import java.util.List;

/** A way that {@link Footpaths} has found, and how far along it the body is. */
final class Route {
    /** By then its foes have moved. */
    private static final int FRESH_TICKS = 10;
    private static final int LOOK_AHEAD = 4;

    private final List<Footpaths.Spot> way;
    private final long madeAt;
    private int next;

    Route(Footpaths.Spot end, long now) {
        way = end.way();
        madeAt = now;
        next = Math.min(1, way.size() - 1);
    }

    Footpaths.Spot end() {
        return way.get(way.size() - 1);
    }

    boolean isStale(Actor actor, long now) {
        return now - madeAt >= FRESH_TICKS && !actor.isAirborne();
    }

    /** The furthest of the next few places that it can run straight to. */
    Vec aim(Actor actor) {
        Vec feet = actor.motion().position();
        Vec gap = way.get(next).feet().minus(feet);
        if (next < way.size() - 1 && gap.flat().length() < 0.5 && Math.abs(gap.y()) < 1) {
            next++;
        }
        while (next < way.size() - 1 && way.get(next + 1).feet().distance(feet) < LOOK_AHEAD
            && new SafeGround(actor, way.get(next + 1).afloat()).leadsTo(way.get(next + 1).feet())) {
            next++;
        }
        return way.get(next).feet();
    }
}
