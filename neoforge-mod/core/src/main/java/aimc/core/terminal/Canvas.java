package aimc.core.terminal;

/** Something to draw on, in its own pixels, with colours as 0xRRGGBB. All fills come before all glyphs. */
public interface Canvas {
    /** The font is one like Unifont, whose glyphs are this high and fit cells of half that width. */
    int FONT_HEIGHT = 16;

    /** A glyph whose ink starts at {@code x}. Each of the font's pixels is drawn that wide and that high. */
    record Glyph(int codePoint, int x, int y, float pixelWidth, float pixelHeight, int colour, boolean bold,
        boolean italic) { }

    void fill(int x, int y, int width, int height, int colour);

    void draw(Glyph glyph);

    /** The width of a glyph's ink in the font's pixels, rounded down to an even number, as the game gives it. */
    int inkWidth(int codePoint);
}
