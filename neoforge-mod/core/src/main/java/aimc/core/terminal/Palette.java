package aimc.core.terminal;

/** Turns a cell's colours into 0xRRGGBB. Each is the default, an index up to 255, or 0x1RRGGBB. */
final class Palette {
    static final int DEFAULT = -1;
    static final int INK = 0xDCDCDC;
    static final int PAPER = 0x141418;
    static final int SELECTED = 0x2F4F7F;

    private static final int[] NAMED = {
        0x26262C, 0xE0605C, 0x6CC070, 0xD8B45A, 0x5C96E8, 0xC07AD8, 0x52B8C0, 0xC8C8C8,
        0x74747E, 0xFF827C, 0x90E090, 0xF4D67C, 0x84B4FF, 0xDE9CF4, 0x7CDCE4, 0xFFFFFF,
    };

    private Palette() { }

    static int ink(Cell cell) {
        int ink = cell.has(Cell.REVERSE) ? rgb(cell.background(), PAPER) : rgb(cell.foreground(), INK);
        return cell.has(Cell.DIM) ? blend(ink, paper(cell), 0.55) : ink;
    }

    static int paper(Cell cell) {
        return cell.has(Cell.REVERSE) ? rgb(cell.foreground(), INK) : rgb(cell.background(), PAPER);
    }

    static int blend(int ink, int paper, double share) {
        int mixed = 0;
        for (int shift = 0; shift < 24; shift += 8) {
            mixed |= (int) Math.round((ink >> shift & 255) * share + (paper >> shift & 255) * (1 - share)) << shift;
        }
        return mixed;
    }

    private static int rgb(int colour, int fallback) {
        if (colour < NAMED.length) {
            return colour < 0 ? fallback : NAMED[colour];
        } else if (colour < 232) {
            int cube = colour - NAMED.length;
            return level(cube / 36) << 16 | level(cube / 6 % 6) << 8 | level(cube % 6);
        }
        return colour < 256 ? (8 + 10 * (colour - 232)) * 0x010101 : colour & 0xFFFFFF;
    }

    private static int level(int step) {
        return step == 0 ? 0 : 55 + 40 * step;
    }
}
