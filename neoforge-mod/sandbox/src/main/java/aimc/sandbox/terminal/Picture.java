package aimc.sandbox.terminal;

import aimc.core.terminal.Canvas;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Base64;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;

/** A canvas in memory, as large as its first fill. It trims, thickens and slants glyphs as the game's font does. */
final class Picture implements Canvas {
    /** Each row's pixels, with the leftmost of the ink in the highest bit. */
    private final Map<Integer, int[]> font = new HashMap<>();
    private BufferedImage image;

    Picture(String hexFont) {
        hexFont.lines().map(line -> line.split(":")).forEach(parts -> {
            int digits = parts[1].length() / FONT_HEIGHT;
            int[] rows = IntStream.range(0, FONT_HEIGHT)
                .map(row -> Integer.parseUnsignedInt(parts[1], row * digits, (row + 1) * digits, 16)).toArray();
            int blank = Integer.numberOfLeadingZeros(ink(rows));
            font.put(Integer.parseInt(parts[0], 16), IntStream.of(rows).map(row -> row << blank).toArray());
        });
    }

    @Override
    public void fill(int x, int y, int width, int height, int colour) {
        if (image == null) {
            image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        }
        for (int row = Math.max(y, 0); row < Math.min(y + height, image.getHeight()); row++) {
            for (int column = Math.max(x, 0); column < Math.min(x + width, image.getWidth()); column++) {
                image.setRGB(column, row, colour);
            }
        }
    }

    @Override
    public void draw(Glyph glyph) {
        int[] rows = rows(glyph.codePoint());
        for (int y = 0; y < FONT_HEIGHT * glyph.pixelHeight(); y++) {
            float down = (y + 0.5f) / glyph.pixelHeight();
            int pixels = rows[(int) down] | (glyph.bold() ? rows[(int) down] >>> 1 : 0);
            float slant = glyph.italic() ? 2 - down / 4 : 0;
            for (int x = -FONT_HEIGHT; x < Integer.SIZE * glyph.pixelWidth(); x++) {
                float across = (x + 0.5f) / glyph.pixelWidth() - slant;
                if (across >= 0 && across < Integer.SIZE && pixels << (int) across < 0) {
                    fill(glyph.x() + x, glyph.y() + y, 1, 1, glyph.colour());
                }
            }
        }
    }

    @Override
    public int inkWidth(int codePoint) {
        return (Integer.SIZE - Integer.numberOfTrailingZeros(ink(rows(codePoint)))) / 2 * 2;
    }

    String png() throws IOException {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        ImageIO.write(image, "png", file);
        return Base64.getEncoder().encodeToString(file.toByteArray());
    }

    private int[] rows(int codePoint) {
        return font.getOrDefault(codePoint, new int[FONT_HEIGHT]);
    }

    private static int ink(int[] rows) {
        return IntStream.of(rows).reduce(0, (all, row) -> all | row);
    }
}
