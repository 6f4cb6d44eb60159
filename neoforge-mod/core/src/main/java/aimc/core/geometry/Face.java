package aimc.core.geometry;

import java.util.List;

/** A side of a block, in the game's order. */
public enum Face {
    DOWN(0, -1, 0), UP(0, 1, 0), NORTH(0, 0, -1), SOUTH(0, 0, 1), WEST(-1, 0, 0), EAST(1, 0, 0);

    public static final List<Face> ALL = List.of(values());
    private static final Face[] BY_ORDINAL = values();

    private final int dx;
    private final int dy;
    private final int dz;

    Face(int dx, int dy, int dz) {
        this.dx = dx;
        this.dy = dy;
        this.dz = dz;
    }

    public int dx() {
        return dx;
    }

    public int dy() {
        return dy;
    }

    public int dz() {
        return dz;
    }

    public Face opposite() {
        return BY_ORDINAL[ordinal() ^ 1];
    }

    /** This face's bit in a set of faces. */
    public int bit() {
        return 1 << ordinal();
    }
}
