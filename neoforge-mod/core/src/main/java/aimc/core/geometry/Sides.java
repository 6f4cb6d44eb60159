package aimc.core.geometry;

import java.util.stream.IntStream;

/** The cells on each side of a section, as indexes {@code y << 8 | z << 4 | x}. */
public final class Sides {
    public static final int CELLS = 256;

    private static final int[][] BY_FACE = Face.ALL.stream().map(side -> IntStream.range(0, 16 * CELLS)
        .filter(cell -> isOutside((cell & 15) + side.dx()) || isOutside((cell >> 8) + side.dy())
            || isOutside((cell >> 4 & 15) + side.dz())).toArray()).toArray(int[][]::new);

    private Sides() { }

    /** In rising order. The array is shared, and must not be changed. */
    public static int[] cells(Face side) {
        return BY_FACE[side.ordinal()];
    }

    private static boolean isOutside(int coordinate) {
        return coordinate < 0 || coordinate > 15;
    }
}
