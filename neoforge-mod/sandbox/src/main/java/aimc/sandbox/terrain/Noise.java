package aimc.sandbox.terrain;

/** Seeded randomness that depends on position alone, so the order in which chunks are made cannot matter. */
record Noise(long seed) {
    /** An independent noise for another purpose. */
    Noise fork(String purpose) {
        return new Noise(mix(mix(seed) + purpose.hashCode()));
    }

    long hash(int x, int y, int z) {
        return mix(seed + x * 0x9E3779B97F4A7C15L + y * 0xC2B2AE3D27D4EB4FL + z * 0x165667B19E3779F9L);
    }

    /** Evenly spread from 0 to 1, and unrelated from one cell to the next. */
    double chance(int x, int y, int z) {
        return (hash(x, y, z) >>> 11) * 0x1p-53;
    }

    /** Varies smoothly between -1 and 1, with features about {@code size} blocks across. */
    double smooth(int x, int z, double size) {
        return layer(x / size, 0, z / size);
    }

    double smooth(int x, int y, int z, double width, double height) {
        int below = (int) Math.floor(y / height);
        double u = x / width;
        double v = z / width;
        return blend(ease(y / height - below), layer(u, below, v), layer(u, below + 1, v));
    }

    private double layer(double x, int y, double z) {
        int west = (int) Math.floor(x);
        int north = (int) Math.floor(z);
        double across = ease(x - west);
        double near = blend(across, chance(west, y, north), chance(west + 1, y, north));
        double far = blend(across, chance(west, y, north + 1), chance(west + 1, y, north + 1));
        return blend(ease(z - north), near, far) * 2 - 1;
    }

    static double blend(double share, double from, double to) {
        return from + (to - from) * share;
    }

    private static double ease(double t) {
        return t * t * (3 - 2 * t);
    }

    /** SplitMix64's finaliser. */
    private static long mix(long value) {
        long first = (value ^ value >>> 30) * 0xBF58476D1CE4E5B9L;
        long second = (first ^ first >>> 27) * 0x94D049BB133111EBL;
        return second ^ second >>> 31;
    }
}
