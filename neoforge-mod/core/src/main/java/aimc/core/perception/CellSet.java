package aimc.core.perception;

import aimc.core.geometry.Pos;
import java.util.Arrays;

/**
 * Sets of a section's cells, as 64 words with a bit for each cell. A cell's index is {@code y << 8 | z << 4 | x}, so a
 * word holds four rows along x, and four words make a layer.
 */
final class CellSet {
    static final int CELLS = 4096;
    static final int WORDS = 64;
    static final int LAYER_WORDS = 4;
    static final int LAST_LAYER = WORDS - LAYER_WORDS;
    static final long WEST_EDGE = 0x0001_0001_0001_0001L;
    static final long EAST_EDGE = WEST_EDGE << 15;
    /** These two are shared, and must not be changed. */
    static final long[] NONE = new long[WORDS];
    static final long[] ALL = new long[WORDS];

    static {
        Arrays.fill(ALL, -1);
    }

    private CellSet() { }

    static int index(int x, int y, int z) {
        return (y & 15) << 8 | (z & 15) << 4 | x & 15;
    }

    static int index(Pos pos) {
        return index(pos.x(), pos.y(), pos.z());
    }

    static Pos cell(Pos section, int index) {
        return new Pos(section.x() * 16 + (index & 15), section.y() * 16 + (index >> 8),
            section.z() * 16 + (index >> 4 & 15));
    }

    static Pos sectionOf(Pos pos) {
        return new Pos(pos.x() >> 4, pos.y() >> 4, pos.z() >> 4);
    }

    /** {@link #NONE} or {@link #ALL} if it is like one of them, so that those can be told by identity. */
    static long[] shared(long[] cells) {
        return Arrays.equals(cells, NONE) ? NONE : Arrays.equals(cells, ALL) ? ALL : cells;
    }

    static boolean has(long[] cells, int index) {
        return (cells[index >> 6] >>> index & 1) != 0;
    }
}
