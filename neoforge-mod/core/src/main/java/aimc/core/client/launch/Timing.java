package aimc.core.client.launch;

import java.time.Duration;

/**
 * How patient the launcher is.
 *
 * @param steadyAfter a host that was up for this long begins the count of tries again
 * @param grace how long a host has to end by itself
 */
record Timing(Duration firstPause, Duration longestPause, int tries, Duration steadyAfter, Duration grace) {
    static final Timing USUAL = new Timing(
        Duration.ofSeconds(1), Duration.ofMinutes(1), 8, Duration.ofMinutes(1), Duration.ofSeconds(6));

    /** After that many failures in a row. */
    Duration pause(int failures) {
        Duration doubled = firstPause.multipliedBy(1L << Math.min(failures - 1, 20));
        return doubled.compareTo(longestPause) < 0 ? doubled : longestPause;
    }
}
