package aimc.core.runner;

import java.util.function.Consumer;

/** Passes deeds on to the server's log. One that repeats, as in tending a furnace, gets a line a minute. */
final class ActionLog implements Consumer<String> {
    private static final int QUIET_TICKS = 1200;

    private final Consumer<String> log;
    private String last;
    private int quiet;

    ActionLog(Consumer<String> log) {
        this.log = log;
    }

    void tick() {
        quiet = Math.max(0, quiet - 1);
    }

    @Override
    public void accept(String deed) {
        if (quiet == 0 || !deed.equals(last)) {
            last = deed;
            quiet = QUIET_TICKS;
            log.accept(deed);
        }
    }
}
