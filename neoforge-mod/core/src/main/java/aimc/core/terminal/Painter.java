package aimc.core.terminal;

import aimc.core.terminal.Grid.Spot;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;

/** Draws one picture of the terminal. Every glyph is placed by its cell, whatever its width in the font. */
final class Painter {
    private static final int FONT_WIDTH = Canvas.FONT_HEIGHT / 2;
    private static final int GREY = 8;
    private static final int YELLOW = 11;

    private final Canvas canvas;
    private final Layout layout;
    private final List<Canvas.Glyph> glyphs = new ArrayList<>();

    Painter(Canvas canvas, Layout layout) {
        this.canvas = canvas;
        this.layout = layout;
        canvas.fill(0, 0, layout.width(), layout.height(), Palette.PAPER);
    }

    /** {@code selection} may be null. */
    void grid(Grid grid, Selection selection) {
        for (int row = 0; row < Math.min(grid.rows(), layout.rows()); row++) {
            for (int column = 0; column < Math.min(grid.columns(), layout.columns()); column++) {
                Cell cell = grid.at(column, row);
                if (!cell.text().isEmpty()) {
                    boolean selected = selection != null && selection.covers(grid, column, row);
                    int ink = selected ? Palette.INK : Palette.ink(cell);
                    int paper = selected ? Palette.SELECTED : Palette.paper(cell);
                    boolean cursor = new Spot(column, row).equals(grid.cursor());
                    cell(cell, grid.at(column + 1, row), column, row, cursor ? paper : ink, cursor ? ink : paper);
                }
            }
        }
    }

    /** In the bottom row. A message that is too long for that covers the rows above. */
    void footer(String text, boolean isHelp) {
        int colour = isHelp ? GREY : YELLOW;
        int[] characters = text.codePoints().toArray();
        int columns = layout.columns();
        int rows = isHelp ? 1 : Layout.clamp((characters.length + columns - 1) / columns, 1, layout.rows() + 1);
        int first = layout.rows() + 1 - rows;
        glyphs.removeIf(glyph -> glyph.y() >= layout.y(first));
        canvas.fill(0, layout.y(first), layout.width(), rows * layout.cellHeight(), Palette.PAPER);
        for (int i = 0; i < Math.min(characters.length, rows * columns); i++) {
            Cell cell = new Cell(Character.toString(characters[i]), colour, Palette.DEFAULT, 0);
            cell(cell, cell, i % columns, first + i / columns, Palette.ink(cell), Palette.PAPER);
        }
    }

    void finish() {
        glyphs.forEach(canvas::draw);
    }

    private void cell(Cell cell, Cell next, int column, int row, int ink, int paper) {
        int x = layout.x(column);
        int y = layout.y(row);
        int span = next.text().isEmpty() ? 2 : 1;
        int width = span * layout.cellWidth();
        int height = layout.cellHeight();
        if (paper != Palette.PAPER) {
            canvas.fill(x, y, width, height, paper);
        }
        int line = Math.max(1, height / Canvas.FONT_HEIGHT);
        if (cell.has(Cell.UNDERLINE)) {
            canvas.fill(x, y + height - line, width, line, ink);
        }
        if (cell.has(Cell.STRIKETHROUGH)) {
            canvas.fill(x, y + height * 9 / Canvas.FONT_HEIGHT, width, line, ink);
        }
        int first = cell.text().codePointAt(0);
        if (Shapes.has(first)) {
            new Shapes(canvas, x, y, width, height, ink, paper).draw(first);
        } else if (cell.text().length() > 1 || !Character.isSpaceChar(first)) {
            // The font draws many narrow symbols wide. One may spread over a blank, and is squeezed otherwise.
            boolean mayOverhang = span == 1 && next.text().equals(" ") && column + 1 < layout.columns();
            for (int codePoint : drawn(cell.text())) {
                glyph(codePoint, cell, x, y, span * FONT_WIDTH, mayOverhang, ink);
            }
        }
    }

    private void glyph(int codePoint, Cell cell, int x, int y, int room, boolean mayOverhang, int ink) {
        float pixel = layout.cellHeight() / (float) Canvas.FONT_HEIGHT;
        int inkWidth = canvas.inkWidth(codePoint);
        float squeeze = Math.min(1, (mayOverhang ? 2 * room : room) / (float) Math.max(inkWidth, 1));
        int left = Math.round(Math.max(room - inkWidth, 0) / 2 * pixel);
        glyphs.add(new Canvas.Glyph(codePoint, x + left, y, pixel * squeeze, pixel, ink, cell.has(Cell.BOLD),
            cell.has(Cell.ITALIC)));
    }

    /** The first character and its accents. The font has no joined emoji, nor variants. */
    private static int[] drawn(String text) {
        if (text.length() == 1) {
            return new int[] {text.charAt(0)};
        }
        String composed = Normalizer.normalize(text, Normalizer.Form.NFC);
        return composed.codePoints().filter(each -> each == composed.codePointAt(0)
            || Character.getType(each) == Character.NON_SPACING_MARK && each < 0xFE00).distinct().toArray();
    }
}
