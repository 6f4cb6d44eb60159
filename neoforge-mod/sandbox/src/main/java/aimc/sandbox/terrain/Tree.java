package aimc.sandbox.terrain;

/**
 * A straight tree.
 *
 * @param base the y of its lowest log
 * @param logs the height of its trunk
 */
record Tree(Species species, int x, int base, int z, int logs) {
    /** No leaf is further than this from its trunk, along x or z. */
    static final int REACH = 2;

    enum Species {
        OAK(4), BIRCH(5), SPRUCE(6);

        final int shortest;

        Species(int shortest) {
            this.shortest = shortest;
        }
    }

    /** The y of the highest leaves, which lie on top of the trunk. */
    int top() {
        return base + logs;
    }

    /** Whether the crown takes in a cell, given as its offset from the trunk and its depth below the top. */
    boolean hasLeafAt(int dx, int depth, int dz, Noise noise) {
        boolean conifer = species == Species.SPRUCE;
        if (depth > (conifer ? logs - 2 : 3)) {
            return false;
        }
        int radius = conifer ? (depth == 0 ? 0 : 2 - depth % 2) : 1 + depth / 2;
        if (Math.abs(dx) > radius || Math.abs(dz) > radius) {
            return false;
        }
        boolean corner = radius > 0 && Math.abs(dx) == radius && Math.abs(dz) == radius;
        return !corner || !conifer && depth > 0 && noise.chance(x + dx, top() - depth, z + dz) < 0.5;
    }
}
