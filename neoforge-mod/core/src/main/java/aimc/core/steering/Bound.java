package aimc.core.steering;

import aimc.core.geometry.Vec;
import aimc.core.port.Input;
import aimc.core.port.Motion;

/** One sprint-jump, or one run off an edge, steered to come down as near as it can to a spot. */
public final class Bound {
    static final double JUMP_SPEED = 0.42;
    /** What a jump adds to a sprint. */
    static final double BOOST = 0.2;
    static final int RUN_UP_TICKS = 5;
    /** It counts on this much thrust in the air, so that it meets a ledge late and lands fast. */
    private static final double THRUST = 0.018;
    private static final double SPRINT_STEP = 0.3;

    private final Waypoint end;
    private final boolean jumps;
    private boolean flown;
    private int ticks;

    Bound(Waypoint end, boolean jumps) {
        this.end = end;
        this.jumps = jumps;
    }

    public Vec target() {
        return end.at();
    }

    /** Over a gap it must be flown to its end. Any other has safe ground under all of it. */
    public boolean isLeap() {
        return end.gait() == Gait.LEAP;
    }

    boolean jumps() {
        return jumps;
    }

    public boolean isOver(Motion motion) {
        return motion.inWater() || motion.inLava() || motion.climbing()
            || motion.onGround() && (flown || ticks >= (jumps ? 1 : RUN_UP_TICKS));
    }

    public Input steer(Driver driver) {
        Motion motion = driver.motion();
        flown |= !motion.onGround();
        ticks++;
        return motion.onGround() ? onGround(motion.position(), motion.velocity(), driver.traction(true))
            : inAir(motion.position(), motion.velocity(), motion.yaw());
    }

    Input onGround(Vec position, Vec velocity, Traction sprinting) {
        Vec gap = target().minus(position).flat();
        if (!jumps) {
            Vec push = gap.unit().times(SPRINT_STEP).minus(velocity.flat());
            return keys(push, sprinting.push(), gap.yaw());
        }
        int aloft = airtime(-target().y() + position.y(), JUMP_SPEED) - 1;
        Vec coasted = gap.minus(gap.unit().times(THRUST * thrustReach(aloft)));
        Vec push = coasted.times(1 / (1 + sprinting.drag() * coastReach(aloft))).minus(velocity.flat());
        if (push.length() > BOOST * 0.85) {
            double forward = Math.max(0.05, Math.min(1, (push.length() - BOOST) / sprinting.push()));
            return new Input(push.yaw(), 0, (float) forward, 0, true, true, false);
        }
        Input plain = keys(push, sprinting.push() / Traction.SPRINT_FACTOR, gap.yaw());
        return new Input(plain.yaw(), 0, plain.forward(), plain.left(), true, false, false);
    }

    /** The steady push that lands it on the target, or as much of that as it has. */
    Input inAir(Vec position, Vec velocity, float yaw) {
        Vec gap = target().minus(position).flat();
        int left = airtime(position.y() - target().y(), velocity.y());
        Vec push = gap.minus(velocity.flat().times(coastReach(left))).times(1 / thrustReach(left));
        return keys(push, Traction.SPRINTING_IN_AIR.push(), gap.length() > 0.5 ? gap.yaw() : yaw);
    }

    private static Input keys(Vec push, double most, float yaw) {
        Vec facing = Driver.facing(yaw);
        Vec input = push.length() > most ? push.unit() : push.times(1 / most);
        float forward = (float) input.dot(facing);
        float left = (float) (input.x() * facing.z() - input.z() * facing.x());
        return new Input(yaw, 0, forward, left, false, forward > 0, false);
    }

    /** The ticks until feet that are this high over a floor come down on it. */
    static int airtime(double height, double rise) {
        int count = 0;
        double left = height;
        for (double speed = rise; count == 0 || left > 0 || speed > 0; speed = fallen(speed)) {
            left += speed;
            count++;
        }
        return count;
    }

    static double fallen(double rise) {
        return (rise - 0.08) * 0.98;
    }

    /** How far a speed of 1 carries a body in so many ticks of flight. */
    private static double coastReach(int count) {
        return (1 - Math.pow(Traction.AIR.drag(), count)) / (1 - Traction.AIR.drag());
    }

    /** The same for a push of 1 in each of them. */
    private static double thrustReach(int count) {
        return (count - Traction.AIR.drag() * coastReach(count)) / (1 - Traction.AIR.drag());
    }
}
