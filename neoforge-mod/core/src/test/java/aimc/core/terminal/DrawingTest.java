package aimc.core.terminal;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DrawingTest implements Canvas {
    private record Pixel(int x, int y) { }

    private final Set<Pixel> inked = new HashSet<>();
    private final List<Glyph> glyphs = new ArrayList<>();

    @Override
    public void fill(int x, int y, int width, int height, int colour) {
        IntStream.range(0, colour == Palette.PAPER ? 0 : width * height)
            .forEach(i -> inked.add(new Pixel(x + i % width, y + i / width)));
    }

    @Override
    public void draw(Glyph glyph) {
        glyphs.add(glyph);
    }

    @Override
    public int inkWidth(int codePoint) {
        return codePoint == 'i' ? 2 : codePoint < 0x80 ? 6 : 16;
    }

    private Set<Pixel> shape(int character, int height) {
        inked.clear();
        new Shapes(this, 0, 0, height / 2, height, Palette.INK, Palette.PAPER).draw(character);
        return Set.copyOf(inked);
    }

    /** Where its ink meets the left, top, right or bottom edge. */
    private List<Integer> edge(int character, int height, int side) {
        Predicate<Pixel> touches = pixel -> side % 2 == 0 ? pixel.x == side / 2 * (height / 2 - 1)
            : pixel.y == side / 2 * (height - 1);
        return shape(character, height).stream().filter(touches).map(pixel -> side % 2 == 0 ? pixel.y : pixel.x)
            .sorted().toList();
    }

    @ParameterizedTest
    @ValueSource(ints = {16, 20, 24, 32, 50})
    void linesMeetTheirNeighboursAtEverySize(int height) {
        // Each starts with the straight line, and the rest have an arm of that kind on the side.
        List<List<String>> bySide = List.of(
            List.of("─┐┘┤┬┴┼╮╯╢", "━┓┛┫╋┥", "═╗╝╣╬╡"), List.of("│└┘├┤┴┼╰╯╧", "┃┗┛┻╋┸", "║╚╝╩╬╨"),
            List.of("─┌└├┬┴┼╭╰╟", "━┏┗┣╋┝", "═╔╚╠╬╞"), List.of("│┌┐├┤┬┼╭╮╤", "┃┏┓┳╋┰", "║╔╗╦╬╥"));
        for (int side = 0; side < 4; side++) {
            for (String kind : bySide.get(side)) {
                List<Integer> opposite = edge(kind.charAt(0), height, (side + 2) % 4);
                assertTrue(!opposite.isEmpty());
                for (char character : kind.toCharArray()) {
                    assertEquals(opposite, edge(character, height, side), character + " on side " + side);
                }
            }
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {16, 22, 48})
    void blocksTileACellAndNothingLeavesIt(int height) {
        Set<Pixel> whole = shape('█', height);
        assertEquals(height * height / 2, whole.size());
        for (String halves : List.of("▀▄", "▌▐", "▛▗", "▜▖", "▙▝", "▟▘", "▚▞")) {
            List<Pixel> both = halves.chars().boxed().flatMap(half -> shape(half, height).stream()).toList();
            assertEquals(List.of(whole, whole.size()), List.of(Set.copyOf(both), both.size()), halves);
        }
        IntStream.range(0x2500, 0x2900).filter(Shapes::has).forEach(
            character -> assertTrue(whole.containsAll(shape(character, height)), Character.toString(character)));
        assertEquals(256, IntStream.range(0x2800, 0x2900).mapToObj(dots -> shape(dots, height)).distinct().count());
    }

    @Test
    void glyphsSitInTheirCellsWhateverTheirWidths() {
        List<Cell> row = List.of("i", "m", "語", "", "✻", "m", "✻", " ").stream()
            .map(text -> new Cell(text, -1, -1, 0)).toList();
        Painter painter = new Painter(this, Layout.of(200, 200, new Layout.Wish(32, 0, 0)));
        painter.grid(new Grid(8, List.of(row), null, false), null);
        painter.finish();
        assertEquals(List.of(10, 22, 36, 68, 86, 100), glyphs.stream().map(Glyph::x).toList());
        assertEquals(List.of(2f, 2f, 2f, 1f, 2f, 2f), glyphs.stream().map(Glyph::pixelWidth).toList());
    }

    @Test
    void theLayoutFitsTheWindowOrTheWantedCells() {
        assertEquals(new Layout(1920, 1080, 16, 239, 66), Layout.of(1920, 1080, new Layout.Wish(0, 0, 0)));
        assertEquals(new Layout(3840, 2160, 32, 239, 66), Layout.of(3840, 2160, new Layout.Wish(0, 0, 0)));
        assertEquals(new Layout(854, 480, 14, 120, 30), Layout.of(854, 480, new Layout.Wish(32, 120, 30)));
        assertEquals(new Layout(0, 0, 8, 2, 2), Layout.of(0, 0, new Layout.Wish(0, 0, 0)));
    }
}
