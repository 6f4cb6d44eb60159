package aimc.core.geometry;

/** The flight of a fishing bobber, with the game's numbers. */
public final class Cast {
    private static final double GRAVITY = 0.03;
    private static final double DRAG = 0.92;
    private static final double STEEPEST = 5;
    /** It starts this far ahead of the eyes. */
    private static final double LEAD = 0.3;
    private static final int HIGHEST_PITCH = -20;
    private static final int LOWEST_PITCH = 80;

    private Vec position;
    private Vec velocity;

    public Cast(Vec eye, float yaw, float pitch) {
        Vec ahead = Vec.along(yaw, 0);
        Vec aim = ahead.plus(0, Math.max(-STEEPEST, Math.min(STEEPEST, -Math.tan(Math.toRadians(pitch)))), 0);
        position = eye.plus(ahead.times(LEAD));
        velocity = aim.times(0.6 / aim.length() + 0.5);
    }

    /** The pitch that lands it nearest to a point, which is given from the eyes and lies below them. */
    public static float pitchFor(Vec target) {
        float best = 0;
        double least = Double.POSITIVE_INFINITY;
        for (int pitch = HIGHEST_PITCH; pitch <= LOWEST_PITCH; pitch++) {
            Cast cast = new Cast(Vec.ZERO, target.yaw(), pitch);
            while (cast.position.y() > target.y()) {
                cast.fly();
            }
            double miss = cast.position.minus(target).flat().length();
            best = miss < least ? pitch : best;
            least = Math.min(least, miss);
        }
        return best;
    }

    public Vec position() {
        return position;
    }

    /** One tick. */
    public void fly() {
        velocity = velocity.plus(0, -GRAVITY, 0);
        position = position.plus(velocity);
        velocity = velocity.times(DRAG);
    }
}
