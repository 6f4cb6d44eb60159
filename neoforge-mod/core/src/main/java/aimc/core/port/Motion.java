package aimc.core.port;

import aimc.core.geometry.Vec;

/**
 * A body after its latest tick.
 *
 * @param position the middle of its feet
 * @param velocity what it carries into the next tick, after drag and gravity
 * @param blocked whether it ran into something sideways
 * @param swimming whether it is sprint-swimming, in which pose it is 0.6 high
 */
public record Motion(
    Vec position, Vec velocity, float yaw, float pitch, boolean onGround, boolean blocked, boolean climbing,
    boolean inWater, boolean eyesInWater, boolean inLava, boolean swimming
) { }
