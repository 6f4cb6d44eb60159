package aimc.core.reflexes;

import aimc.core.content.Fluid;
import aimc.core.geometry.Vec;
import aimc.core.perception.Surroundings;
import aimc.core.port.Body;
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
    private static final int MAX_DEPTH = 32;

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
        } else if (idle && actor.body().air() < SPARE_AIR && isRoofed(actor.around(), feet)) {
            retrace(actor);
        } else if (returnPath.peek().distance(feet) > SPACING && returnPath.size() < MAX_POINTS) {
            returnPath.push(feet);
            leg = null;
        }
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

    private static boolean isRoofed(Surroundings around, Vec feet) {
        for (int rise = 1; rise < MAX_DEPTH; rise++) {
            Vec higher = feet.plus(0, rise * 0.5, 0);
            if (!around.hasRoom(higher)) {
                return true;
            }
            if (around.facts(higher.plus(0, Body.EYE_HEIGHT, 0).cell()).fluid() == Fluid.NONE) {
                break;
            }
        }
        return false;
    }
}
