package aimc.core.steps;

import aimc.core.content.Fluid;
import aimc.core.content.StateFacts;
import aimc.core.content.Trait;
import aimc.core.geometry.Face;
import aimc.core.geometry.Pos;
import aimc.core.geometry.Vec;
import aimc.core.perception.Surroundings;
import aimc.core.port.Motion;
import aimc.core.steering.Gait;
import aimc.core.steering.Leg;
import aimc.core.steering.Waypoint;
import aimc.core.wire.Field;
import aimc.core.wire.Reason;
import aimc.core.wire.Refusal;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Follows waypoints, checking each before it trusts its feet to it. */
public final class MoveStep implements Step {
    private static final int MAX_WAYPOINTS = 256;
    private static final double MAX_STRIDE = 4;
    private static final double MAX_DROP = 48;
    private static final int LOOK_AHEAD = 4;
    private static final int PATIENCE_TICKS = 50;

    private final List<Waypoint> path = new ArrayList<>();
    private MoveStep next;
    private Vec from;
    private Leg leg;
    private int index;
    private double closest;
    private int idleTicks;

    public MoveStep(Field step) {
        for (Field entry : step.get("path").list(1, MAX_WAYPOINTS)) {
            List<Field> parts = entry.list(5, 5);
            Vec at = new Vec(parts.get(0).coordinate(), parts.get(1).coordinate(), parts.get(2).coordinate());
            if (!path.isEmpty() && !isStride(last().at(), at)) {
                throw new Refusal(Reason.MALFORMED, "waypoints may be at most " + MAX_STRIDE + " blocks apart, and "
                    + MAX_DROP + " in height");
            }
            path.add(new Waypoint(at, parts.get(3).choice(Gait.class), parts.get(4).flag()));
        }
    }

    public MoveStep(Waypoint only) {
        path.add(only);
    }

    private static boolean isStride(Vec from, Vec to) {
        return to.minus(from).flat().length() <= MAX_STRIDE && Math.abs(to.y() - from.y()) <= MAX_DROP;
    }

    /** Runs on into another move without stopping, if that one starts where this one ends. */
    public void continueWith(MoveStep other) {
        if (isStride(last().at(), other.landing())) {
            next = other;
            other.from = last().at();
            leg = null;
        }
    }

    /** Where a body that is halted in mid-air should still come down. */
    public Vec landing() {
        return path.get(Math.min(index, path.size() - 1)).at();
    }

    @Override
    public State tick(Actor actor) {
        Motion motion = actor.motion();
        if (from == null) {
            from = motion.position();
            if (!isStride(from, landing())) {
                throw new Refusal(Reason.OFF_PATH, "the path starts at " + landing().cell() + ", too far away");
            }
        }
        while (leg().isDone(motion)) {
            from = leg.end().at();
            leg = null;
            if (++index == path.size()) {
                return State.ALREADY_DONE;
            }
        }
        requireSafe(actor.known(), leg.end());
        if (index + 1 < path.size() && actor.known().isHarmful(path.get(index + 1).at())) {
            throw new Refusal(Reason.HAZARD, "something harmful is at " + path.get(index + 1).at().cell());
        }
        requireProgress(motion);
        actor.steer(leg.steer(actor.driver()));
        return State.RUNNING;
    }

    /** Not on the brink of a leap or a drop, where it could not stop. */
    @Override
    public boolean canWait(Actor actor) {
        return !actor.isAirborne() && path.stream().skip(index).limit(2)
            .allMatch(next -> next.gait() != Gait.LEAP && next.gait() != Gait.DROP && next.gait() != Gait.CLIMB);
    }

    private Leg leg() {
        if (leg == null) {
            Stream<Waypoint> later = Stream.concat(path.stream().skip(index + 1L),
                next == null ? Stream.empty() : next.path.stream());
            leg = new Leg(from, path.get(index), later.limit(LOOK_AHEAD).toList());
            closest = Double.MAX_VALUE;
            idleTicks = 0;
        }
        return leg;
    }

    private static void requireSafe(Surroundings around, Waypoint waypoint) {
        Vec at = waypoint.at();
        if (around.isHarmful(at)) {
            throw new Refusal(Reason.HAZARD, "something harmful is at " + at.cell());
        }
        if (!around.hasRoom(at)) {
            throw new Refusal(Reason.BLOCKED, "the way is blocked at " + at.cell());
        }
        StateFacts feet = around.facts(at.cell());
        if (feet.fluid() != Fluid.WATER && !feet.has(Trait.CLIMBABLE) && !around.hasFloor(at)
            && !(waypoint.gait() == Gait.CLIMB && around.facts(at.cell().beyond(Face.DOWN)).has(Trait.CLIMBABLE))) {
            throw new Refusal(Reason.NO_SUPPORT, "there is nothing to stand on at " + at.cell());
        }
    }

    private void requireProgress(Motion motion) {
        Vec target = leg.end().at();
        if (leg.isLost(motion)) {
            throw new Refusal(Reason.OFF_PATH, "it left the path on the way to " + target.cell());
        }
        double distance = motion.position().distance(target);
        if (distance < closest - 0.03) {
            closest = distance;
            idleTicks = 0;
        } else if (++idleTicks > PATIENCE_TICKS) {
            throw new Refusal(Reason.STUCK, "it is stuck on the way to " + target.cell());
        }
    }

    private Waypoint last() {
        return path.get(path.size() - 1);
    }

    @Override
    public Pos focus(Actor actor) {
        return landing().cell();
    }
}
