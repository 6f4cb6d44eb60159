package aimc.core.reflexes;

import aimc.core.geometry.Vec;
import aimc.core.port.Motion;
import aimc.core.steps.Actor;
import aimc.core.steps.SafeGround;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** The way back to where a reflex took the body, so that the steps that it interrupted still fit. */
final class ReturnPath {
    private static final double SPACING = 0.7;
    private static final double TELEPORTED = 8;
    private static final int MAX_POINTS = 256;
    private static final int PATIENCE_TICKS = 60;

    private final List<Vec> points = new ArrayList<>();
    private int tries;

    void begin(Vec feet) {
        forget();
        points.add(feet);
    }

    void forget() {
        points.clear();
    }

    void extend(Actor actor) {
        tries = 0;
        Vec feet = actor.motion().position();
        if (points.isEmpty() || last().distance(feet) > TELEPORTED || points.size() > MAX_POINTS) {
            forget();
        } else if (!actor.isAirborne() && last().distance(feet) > SPACING) {
            cutLoop(feet);
            points.add(feet);
        }
    }

    /** Steers one tick of the way. False once it is back, or cannot get there. */
    boolean retrace(Actor actor) {
        Motion motion = actor.motion();
        Vec feet = motion.position();
        if (points.isEmpty() || ++tries > PATIENCE_TICKS || last().distance(feet) > 3 * TELEPORTED) {
            return false;
        }
        SafeGround safeGround = new SafeGround(actor, false);
        while (points.size() > 1
            && (last().distance(feet) < SPACING / 2
                || isNearAndOpen(safeGround, feet, points.get(points.size() - 2)))) {
            points.remove(points.size() - 1);
            tries = 0;
        }
        Vec gap = last().minus(feet);
        boolean still = motion.inWater() || motion.onGround() && motion.velocity().flat().length() < 0.06;
        if (points.size() == 1 && still && gap.flat().length() < (motion.inWater() ? 0.2 : 0.03)) {
            return false;
        }
        safeGround.run(safeGround.toward(last()), gap.flat());
        return true;
    }

    private static boolean isNearAndOpen(SafeGround safeGround, Vec feet, Vec point) {
        return point.distance(feet) < TELEPORTED / 2 && safeGround.leadsTo(point);
    }

    private void cutLoop(Vec feet) {
        IntStream.range(0, points.size()).filter(index -> points.get(index).distance(feet) < SPACING).findFirst()
            .ifPresent(index -> points.subList(index + 1, points.size()).clear());
    }

    private Vec last() {
        return points.get(points.size() - 1);
    }
}
