package aimc.core.terminal;

import aimc.core.terminal.Grid.Spot;

/** Where the cells are in a window, in its real pixels. One more row, at the bottom, is for a line of help. */
public record Layout(int width, int height, int cellHeight, int columns, int rows) {
    public static final int SMALLEST_TEXT = 8;
    public static final int LARGEST_TEXT = 96;

    private static final int MARGIN = 4;
    private static final int LEAST_CELLS = 2;
    private static final int TALL_WINDOW = 1400;

    /** The player's settings. 0 is whatever suits the window. */
    public record Wish(int textSize, int columns, int rows) { }

    /** Text is made smaller if the wanted columns or rows need that. */
    public static Layout of(int width, int height, Wish wish) {
        int across = width - 2 * MARGIN;
        int down = height - 2 * MARGIN;
        int size = wish.textSize() > 0 ? wish.textSize() : Canvas.FONT_HEIGHT * (height < TALL_WINDOW ? 1 : 2);
        size = Math.min(size, Math.min(2 * (across / Math.max(wish.columns(), 1)), down / (wish.rows() + 1)));
        size = clamp(size, SMALLEST_TEXT, LARGEST_TEXT) / 2 * 2;
        return new Layout(width, height, size, count(across / (size / 2), wish.columns()),
            count(down / size - 1, wish.rows()));
    }

    int cellWidth() {
        return cellHeight / 2;
    }

    int x(int column) {
        return MARGIN + column * cellWidth();
    }

    int y(int row) {
        return MARGIN + row * cellHeight;
    }

    /** The nearest cell. */
    Spot spotAt(double x, double y) {
        return new Spot(clamp((int) (x - MARGIN) / cellWidth(), 0, columns - 1),
            clamp((int) (y - MARGIN) / cellHeight, 0, rows - 1));
    }

    static int clamp(int value, int least, int most) {
        return Math.max(least, Math.min(most, value));
    }

    private static int count(int fitting, int wanted) {
        return clamp(wanted > 0 ? Math.min(wanted, fitting) : fitting, LEAST_CELLS, Grid.MOST_CELLS_ACROSS);
    }
}
