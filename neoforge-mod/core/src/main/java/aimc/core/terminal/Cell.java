package aimc.core.terminal;

/** A cell of the screen. The second half of a wide character has empty text. {@link Palette} reads the colours. */
public record Cell(String text, int foreground, int background, int flags) {
    public static final int BOLD = 1;
    public static final int DIM = 2;
    public static final int ITALIC = 4;
    public static final int UNDERLINE = 8;
    public static final int REVERSE = 16;
    public static final int STRIKETHROUGH = 32;
    public static final Cell BLANK = new Cell(" ", Palette.DEFAULT, Palette.DEFAULT, 0);

    public boolean has(int flag) {
        return (flags & flag) != 0;
    }
}
