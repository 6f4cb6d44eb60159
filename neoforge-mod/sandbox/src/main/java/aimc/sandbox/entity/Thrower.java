package aimc.sandbox.entity;

/** How a witch or a drowned fights from afar: it comes within 10 blocks, stands, and throws at intervals. */
final class Thrower {
    private static final double RANGE = 10;
    private static final int SIGHTING_TICKS = 5;

    private final Monster monster;
    private final int interval;
    private int watched;
    private int waited;

    Thrower(Monster monster, int interval) {
        this.monster = monster;
        this.interval = interval;
    }

    /** Takes one tick, and says whether to throw now. {@code prey} is null if it has none. */
    boolean isDue(Agent prey, boolean seen) {
        watched = seen ? watched + 1 : 0;
        if (prey == null) {
            waited = 0;
            return false;
        }
        if (watched < SIGHTING_TICKS || monster.distanceTo(prey) > RANGE) {
            monster.pursue(prey);
        }
        return ++waited % interval == 0 && seen;
    }
}
