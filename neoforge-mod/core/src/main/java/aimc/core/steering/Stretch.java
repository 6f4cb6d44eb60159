package aimc.core.steering;

import aimc.core.content.StateFacts;
import aimc.core.geometry.Vec;
import aimc.core.port.Motion;
import java.util.List;

/** The next few waypoints, and the {@link Bound} that gets a body along them sooner than running would. */
public record Stretch(List<Waypoint> ahead) {
    public static final int LENGTH = 8;
    private static final double RANGE = 5.7;
    /** A body this near to a waypoint is partly in its cell. */
    private static final double NEAR = 0.8;
    private static final double SQUARELY = 0.3;
    private static final double BARELY = 0.65;

    // What running takes, in ticks.
    private static final double PACE = 3.56;
    private static final double CLIMB = 5;
    private static final double FALL = 2.5;
    /** For landing hard by a ledge, with no run-up for the next jump. */
    private static final double CRAMPED = 4;
    private static final double LEAST_GAIN = 0.2;

    /** Where to go on from: how many waypoints are behind, and the start of the leg to the next. */
    public record Progress(int passed, Vec from) { }

    /** Null if it should keep running. A body that is slowed does not make up for it in the air. */
    public Bound shortcut(Driver driver) {
        Motion motion = driver.motion();
        Vec feet = motion.position();
        StateFacts floor = driver.around().facts(feet.plus(0, -0.5, 0).cell());
        if (!motion.onGround() || motion.inWater() || driver.speed() < 1 || floor.jumpFactor() < 1
            || floor.speedFactor() < 1) {
            return null;
        }
        double pace = PACE / driver.speed();
        double[] times = runningTimes(feet, pace);
        boolean atEdge = ahead.stream().limit(2).anyMatch(next -> next.gait() == Gait.DROP);
        Bound best = null;
        double most = LEAST_GAIN;
        for (int i = openCount() - 1; i >= 0; i--) {
            Vec gap = ahead.get(i).at().minus(feet);
            for (boolean jumps : new boolean[] {true, false}) {
                boolean possible = jumps ? gap.y() < 1.2 : atEdge && gap.y() < -0.6;
                if (!possible || gap.flat().length() > RANGE
                    || times[i] - Bound.airtime(-gap.y(), jumps ? Bound.JUMP_SPEED : 0) <= most) {
                    continue;
                }
                Bound bound = new Bound(ahead.get(i), jumps);
                double gain = gain(new Rehearsal(driver, bound).play(), times, pace);
                if (gain > most) {
                    best = bound;
                    most = gain;
                }
            }
        }
        return best;
    }

    /** The jump over a gap to the first waypoint, or null if it needs more of a run-up. */
    public Bound leap(Driver driver, boolean lastChance) {
        Bound bound = new Bound(ahead.get(0), true);
        Rehearsal.Landing landing = new Rehearsal(driver, bound).play();
        return landing != null && landing.at().distance(bound.target()) < (lastChance ? BARELY : SQUARELY)
            ? bound : null;
    }

    /** For a body that has come down here. */
    public Progress progress(Vec feet) {
        int nearest = nearest(feet, Math.max(1, openCount()));
        Waypoint at = ahead.get(nearest);
        if (at.exact() || nearest + 1 == ahead.size() || Math.abs(at.at().y() - feet.y()) > 0.3) {
            return new Progress(nearest, feet);
        }
        Vec onward = ahead.get(nearest + 1).at().minus(at.at()).flat().unit();
        Vec offset = feet.minus(at.at()).flat();
        double along = offset.dot(onward);
        boolean passed = along > -0.3 && offset.minus(onward.times(along)).length() < 0.45;
        return passed ? new Progress(nearest + 1, at.at()) : new Progress(nearest, feet);
    }

    /** How many it may fly past or land on. */
    private int openCount() {
        return (int) ahead.stream().takeWhile(next -> !next.exact()
            && (next.gait() == Gait.WALK || next.gait() == Gait.JUMP || next.gait() == Gait.DROP)).count();
    }

    private double[] runningTimes(Vec feet, double pace) {
        double[] times = new double[ahead.size()];
        Vec last = feet;
        for (int i = 0; i < times.length; i++) {
            Vec leg = ahead.get(i).at().minus(last);
            double vertical = leg.y() > 0.6 ? CLIMB : leg.y() < -0.6 ? FALL * Math.sqrt(-leg.y()) : 0;
            times[i] = (i == 0 ? 0 : times[i - 1]) + leg.flat().length() * pace + vertical;
            last = ahead.get(i).at();
        }
        return times;
    }

    private double gain(Rehearsal.Landing landing, double[] times, double pace) {
        if (landing == null) {
            return 0;
        }
        int nearest = nearest(landing.at(), openCount());
        Vec miss = landing.at().minus(ahead.get(nearest).at());
        if (miss.flat().length() > NEAR || Math.abs(miss.y()) > 0.3) {
            return 0;
        }
        double saved = times[nearest] - landing.ticks();
        if (nearest + 1 == ahead.size()) {
            return saved - miss.flat().length() * pace;
        }
        Waypoint next = ahead.get(nearest + 1);
        double left = next.at().minus(landing.at()).flat().length();
        return saved + (next.at().minus(ahead.get(nearest).at()).flat().length() - left) * pace
            - (next.gait() == Gait.JUMP && left < 1.55 ? CRAMPED : 0);
    }

    /** Height counts for more, as a waypoint on another level is on other ground. */
    private int nearest(Vec feet, int among) {
        int nearest = 0;
        double least = Double.MAX_VALUE;
        for (int i = 0; i < among; i++) {
            Vec gap = ahead.get(i).at().minus(feet);
            double distance = gap.flat().length() + 2 * Math.abs(gap.y());
            if (distance < least) {
                nearest = i;
                least = distance;
            }
        }
        return nearest;
    }
}
