package aimc.core.terminal;

/** Draws box-drawing, block and Braille characters as rectangles that reach a cell's edges, so that they join up. */
record Shapes(Canvas canvas, int x, int y, int width, int height, int ink, int paper) {
    private static final int BOXES = 0x2500;
    private static final int BLOCKS = 0x2580;
    private static final int QUADRANTS = 0x2596;
    private static final int BRAILLE = 0x2800;
    private static final int HEAVY = 2;
    private static final int DOUBLE = 3;
    /** For each box character, its arms to the left, up, right and down: none, light, heavy or double. */
    private static final String[] ARMS = """
        1010 2020 0101 0202 1010 2020 0101 0202 1010 2020 0101 0202 0011 0021 0012 0022
        1001 2001 1002 2002 0110 0120 0210 0220 1100 2100 1200 2200 0111 0121 0211 0112
        0212 0221 0122 0222 1101 2101 1201 1102 1202 2201 2102 2202 1011 2011 1021 2021
        1012 2012 1022 2022 1110 2110 1120 2120 1210 2210 1220 2220 1111 2111 1121 2121
        1211 1112 1212 2211 1221 2112 1122 2221 2122 2212 1222 2222 1010 2020 0101 0202
        3030 0303 0031 0013 0033 3001 1003 3003 0130 0310 0330 3100 1300 3300 0131 0313
        0333 3101 1303 3303 3031 1013 3033 3130 1310 3330 3131 1313 3333 0011 1001 1100
        0110 0000 0000 0000 1000 0100 0010 0001 2000 0200 0020 0002 1020 0102 2010 0201
        """.strip().split("\\s+");
    /** From the lowest bit: upper left, upper right, lower left, lower right. */
    private static final int[] QUARTERS = {4, 8, 1, 13, 9, 7, 11, 2, 6, 14};

    static boolean has(int character) {
        return character >= BOXES && character < QUADRANTS + QUARTERS.length || character >> 8 == BRAILLE >> 8;
    }

    void draw(int character) {
        if (character >= BRAILLE) {
            braille(character - BRAILLE);
        } else if (character >= BLOCKS) {
            block(character);
        } else if (character >= '╱' && character <= '╳') {
            diagonals(character != '╲', character != '╱');
        } else if (character >= '┄' && character <= '┋' || character >= '╌' && character <= '╏') {
            dashes(character >= '╌' ? 2 : character >= '┈' ? 4 : 3, (character & 2) == 0, 1 + (character & 1));
        } else {
            int[] arms = ARMS[character - BOXES].chars().map(digit -> digit - '0').toArray();
            if (character >= '╭' && character <= '╰') {
                arc(arms[2] > 0, arms[3] > 0);
            } else {
                for (int side = 0; side < 4; side++) {
                    arm(arms, side);
                }
            }
        }
    }

    private void arm(int[] arms, int side) {
        int line = line();
        int before = arms[side % 2 == 0 ? 1 : 0];
        int after = arms[side % 2 == 0 ? 3 : 2];
        if (arms[side] == DOUBLE) {
            // Each of its lines stops at a double arm on its own side, and goes round one on the other.
            stroke(side, -line, line, before == DOUBLE ? -line : after == DOUBLE ? line : 0);
            stroke(side, line, line, after == DOUBLE ? -line : before == DOUBLE ? line : 0);
        } else if (arms[side] > 0) {
            boolean stopsShort = before == DOUBLE && after == DOUBLE && arms[(side + 2) % 4] == 0;
            int crossed = Math.max(before, after);
            int beyond = crossed == DOUBLE ? line : crossed == HEAVY ? (line + 1) / 2 : 0;
            stroke(side, 0, thickness(arms[side]), stopsShort ? -line : beyond);
        }
    }

    /** From an edge to {@code beyond} pixels past a light line through the middle. */
    private void stroke(int side, int offset, int thickness, int beyond) {
        int length = side % 2 == 0 ? width : height;
        int middle = (length - line()) / 2;
        int from = side < 2 ? 0 : middle - beyond;
        band(side % 2 == 0, from, side < 2 ? middle + line() + beyond : length, offset, thickness);
    }

    private void dashes(int count, boolean level, int weight) {
        int length = level ? width : height;
        for (int i = 0; i < count; i++) {
            band(level, length * i / count, length * (i + 1) / count - line(), 0, thickness(weight));
        }
    }

    private void band(boolean level, int from, int to, int offset, int thickness) {
        int across = ((level ? height : width) - line()) / 2 - (thickness - line()) / 2 + offset;
        if (level) {
            fill(from, across, to, across + thickness);
        } else {
            fill(across, from, across + thickness, to);
        }
    }

    private void arc(boolean right, boolean down) {
        int line = line();
        stroke(right ? 2 : 0, 0, line, -2 * line);
        stroke(down ? 3 : 1, 0, line, -2 * line);
        int left = (width - line) / 2 + (right ? line : -line);
        int top = (height - line) / 2 + (down ? line : -line);
        fill(left, top, left + line, top + line);
    }

    private void diagonals(boolean rising, boolean falling) {
        for (int row = 0; row < height; row++) {
            int left = Math.min(row * width / height, width - line());
            if (falling) {
                fill(left, row, left + line(), row + 1);
            }
            if (rising) {
                fill(width - left - line(), row, width - left, row + 1);
            }
        }
    }

    private void block(int character) {
        if (character >= QUADRANTS) {
            for (int quarter = 0; quarter < 4; quarter++) {
                if ((QUARTERS[character - QUADRANTS] >> quarter & 1) != 0) {
                    eighths(quarter % 2 * 4, quarter / 2 * 4, quarter % 2 * 4 + 4, quarter / 2 * 4 + 4);
                }
            }
        } else if (character >= '░' && character <= '▓') {
            canvas.fill(x, y, width, height, Palette.blend(ink, paper, (character - '▐') / 4.0));
        } else if (character == '▀' || character == '▔') {
            eighths(0, 0, 8, character == '▀' ? 4 : 1);
        } else if (character == '▐' || character == '▕') {
            eighths(character == '▐' ? 4 : 7, 0, 8, 8);
        } else {
            eighths(0, Math.max('█' - character, 0), 8 - Math.max(character - '█', 0), 8);
        }
    }

    private void braille(int dots) {
        int size = Math.max(1, width / 4);
        for (int dot = 0; dot < 8; dot++) {
            if ((dots >> dot & 1) != 0) {
                int left = (dot < 6 ? dot / 3 : dot - 6) * width / 2 + (width / 2 - size) / 2;
                int top = (dot < 6 ? dot % 3 : 3) * height / 4 + (height / 4 - size) / 2;
                fill(left, top, left + size, top + size);
            }
        }
    }

    private void eighths(int left, int top, int right, int bottom) {
        fill(width * left / 8, height * top / 8, width * right / 8, height * bottom / 8);
    }

    private void fill(int left, int top, int right, int bottom) {
        canvas.fill(x + left, y + top, Math.max(right - left, 1), Math.max(bottom - top, 1), ink);
    }

    private int line() {
        return Math.max(1, width / 8);
    }

    private int thickness(int weight) {
        return weight == HEAVY ? line() + (line() + 1) / 2 * 2 : line();
    }
}
