package aimc.core.port;

/**
 * The controls of a body, as a player has them. They hold until replaced.
 *
 * @param forward from -1 to 1
 * @param left from -1 to 1
 * @param jump also swims and climbs upward
 * @param sprint also sprint-swims, once the eyes are under water; the pitch then steers up and down
 * @param sneak scales movement by 0.3, stops at edges, holds on to a ladder, and sinks in water and scaffolding
 */
public record Input(float yaw, float pitch, float forward, float left, boolean jump, boolean sprint, boolean sneak) {
    public static Input still(float yaw, float pitch) {
        return new Input(yaw, pitch, 0, 0, false, false, false);
    }
}
