package aimc.core.wire;

/** A token bucket. It fills by ticks or by the clock, whichever ran further, so it suits a paused or a racing game. */
public final class Allowance {
    private final double perTick;
    private final double burst;
    private double left;
    private Moment last;

    public Allowance(double perTick, double burst) {
        this.perTick = perTick;
        this.burst = burst;
        this.left = burst;
    }

    public boolean take(double amount, Moment now) {
        if (last != null) {
            left = Math.min(burst, left + perTick * Math.max(now.tick() - last.tick(), now.clockTicksSince(last)));
        }
        last = now;
        if (left < amount) {
            return false;
        }
        left -= amount;
        return true;
    }
}
