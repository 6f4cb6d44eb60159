package aimc.core.wire;

/** A token bucket. It fills by ticks or by the clock, whichever ran further, so it suits a paused or a racing game. */
public final class TokenBucket {
    private final double perTick;
    private final double burst;
    // Two balances, or time would count once as it passed and again when its tick came.
    private double byTicks;
    private double byClock;
    private Moment last;

    public TokenBucket(double perTick, double burst) {
        this.perTick = perTick;
        this.burst = burst;
        byTicks = burst;
        byClock = burst;
    }

    public boolean take(double amount, Moment now) {
        boolean affordable = left(now) >= amount;
        if (affordable) {
            charge(amount, now);
        }
        return affordable;
    }

    /** Pays for work that is already done, going into debt if need be. */
    public void charge(double amount, Moment now) {
        // The slower balance owes at most a tick more, so that it serves at once when the game changes pace.
        double floor = Math.min(0, left(now) - amount) - perTick;
        byTicks = Math.max(floor, byTicks - amount);
        byClock = Math.max(floor, byClock - amount);
    }

    private double left(Moment now) {
        if (last != null) {
            byTicks = Math.min(burst, byTicks + perTick * (now.tick() - last.tick()));
            byClock = Math.min(burst, byClock + perTick * now.clockTicksSince(last));
        }
        last = now;
        return Math.max(byTicks, byClock);
    }
}
