package aimc.sandbox.terrain;

/** The generated world's outline: how high each column is and what its surface is like. */
final class Landscape {
    /** The y of the top block of water. */
    static final int SEA = 62;
    private static final int BEACH = SEA + 1;
    private static final int ROOF = 5;

    private final Noise continents;
    private final Noise hilliness;
    private final Noise hills;
    private final Noise knolls;
    private final Noise bumps;
    private final Noise mouths;

    Landscape(Noise world) {
        continents = world.fork("continents");
        hilliness = world.fork("hilliness");
        hills = world.fork("hills");
        knolls = world.fork("knolls");
        bumps = world.fork("bumps");
        mouths = world.fork("cave mouths");
    }

    /** The y of the top block of ground, before caves are cut. */
    int height(int x, int z) {
        double rugged = Math.max(0, hilliness.smooth(x, z, 173) + 0.3);
        double hill = (hills.smooth(x, z, 53) + 0.6) * 24 * rugged;
        double detail = knolls.smooth(x, z, 23) * (3 + 3 * rugged) + bumps.smooth(x, z, 7);
        return (int) Math.floor(SEA + 4 + continents.smooth(x, z, 131) * 15 + hill + detail);
    }

    static boolean isGrassy(int height) {
        return height > BEACH;
    }

    /** Whether the column has a grass block on top that no cave can take away. */
    boolean isMeadow(int x, int z) {
        return isGrassy(height(x, z)) && !mayOpen(x, z);
    }

    /**
     * The highest y that a cave may reach. A roof keeps water out and sand up.
     *
     * @param lowest the least height of this column and its four neighbours
     */
    int caveCeiling(int x, int z, int height, int lowest) {
        return isGrassy(lowest) && mayOpen(x, z) ? height : lowest - ROOF;
    }

    private boolean mayOpen(int x, int z) {
        return mouths.smooth(x, z, 41) > 0.4;
    }
}
