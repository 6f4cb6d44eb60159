package aimc.core.reflexes;

import aimc.core.geometry.Vec;
import aimc.core.port.Motion;
import aimc.core.steering.Gait;
import aimc.core.steering.Leg;
import aimc.core.steering.Waypoint;
import aimc.core.steps.Actor;
import java.util.ArrayDeque;
import java.util.Deque;

/** The way back to the last breath, for a body that is left under water with a roof over it. */
public final class RouteToAir {
    private static final double SPACING = 0.6;
    private static final int MAX_POINTS = 256;
    /** With more air than this, its host may only be thinking. */
    private static final int SPARE_AIR = 240;
    private static final int TICKS_A_POINT = 6;

    private final Deque<Vec> returnPath = new ArrayDeque<>();
    private Leg leg;

    /** Called each tick. An idle body is steered back if it cannot simply rise. */
    public void tick(Actor actor, boolean idle) {
        Motion motion = actor.motion();
        Vec feet = motion.position();
        if (!motion.eyesInWater() || returnPath.isEmpty() || returnPath.peek().distance(feet) > 4 * SPACING) {
            returnPath.clear();
            returnPath.push(feet);
            leg = null;
        } else if (idle && actor.body().air() < SPARE_AIR && actor.around().isRoofed(feet)) {
            retrace(actor);
        } else if (returnPath.peek().distance(feet) > SPACING && returnPath.size() < MAX_POINTS) {
            returnPath.push(feet);
            leg = null;
        }
    }

    /** How long the way back takes, or 0 if it can simply rise. */
    public int ticksBack(Actor actor) {
        boolean roofed = actor.motion().eyesInWater() && actor.around().isRoofed(actor.motion().position());
        return roofed ? returnPath.size() * TICKS_A_POINT : 0;
    }

    private void retrace(Actor actor) {
        Vec feet = actor.motion().position();
        if (returnPath.size() > 1 && returnPath.peek().distance(feet) < SPACING) {
            returnPath.pop();
            leg = null;
        }
        if (leg == null) {
            leg = new Leg(feet, swimTo(returnPath.peek()),
                returnPath.stream().skip(1).limit(3).map(RouteToAir::swimTo).toList());
        }
        actor.steer(leg.steer(actor.driver()));
    }

    private static Waypoint swimTo(Vec feet) {
        return new Waypoint(feet, Gait.SWIM, false);
    }
}
