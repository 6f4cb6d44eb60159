package aimc.core.steering;

/** How a waypoint is reached from the one before. */
public enum Gait {
    WALK,
    /** Up onto a block. */
    JUMP,
    /** Off an edge, or down a hole. */
    DROP,
    /** Across a gap. */
    LEAP,
    SWIM,
    CLIMB,
    /** To the very edge of a block, to build out from it. */
    SNEAK
}
