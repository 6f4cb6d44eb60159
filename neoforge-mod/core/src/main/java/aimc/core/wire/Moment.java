package aimc.core.wire;

/** A time by both the game and the clock. */
public record Moment(long tick, long nanos) {
    private static final double NANOS_PER_TICK = 50e6;

    /** How many ticks a game at its usual speed would have run. */
    public double clockTicksSince(Moment earlier) {
        return (nanos - earlier.nanos) / NANOS_PER_TICK;
    }
}
