package aimc.core.client.control;

import aimc.core.port.client.Frontend.Pixels;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.zip.CRC32;
import java.util.zip.DeflaterOutputStream;

/** Writes pictures without AWT, which must not be started beside the game's window on macOS. */
final class Png {
    private static final byte[] SIGNATURE = {(byte) 0x89, 'P', 'N', 'G', '\r', '\n', 0x1A, '\n'};
    private static final byte[] EIGHT_BIT_RGB = {8, 2, 0, 0, 0};
    private static final int MINUS_LEFT_PIXEL = 1;

    private Png() { }

    /** Averages squares of pixels, of the least size that makes it fit. */
    static Pixels shrunk(Pixels whole, int maxWidth) {
        int side = Math.min((whole.width() - 1) / maxWidth + 1, whole.height());
        int width = whole.width() / side;
        int[] colours = new int[width * (whole.height() / side)];
        for (int i = 0; i < colours.length; i++) {
            int corner = (i / width * whole.width() + i % width) * side;
            for (int shift = 0; shift < 24; shift += 8) {
                int sum = 0;
                for (int part = 0; part < side * side; part++) {
                    sum += whole.colours()[corner + part / side * whole.width() + part % side] >> shift & 0xFF;
                }
                colours[i] |= sum / (side * side) << shift;
            }
        }
        return new Pixels(width, whole.height() / side, colours);
    }

    static byte[] encode(Pixels pixels) {
        ByteArrayOutputStream rows = new ByteArrayOutputStream();
        try (OutputStream packer = new DeflaterOutputStream(rows)) {
            byte[] row = new byte[1 + 3 * pixels.width()];
            row[0] = MINUS_LEFT_PIXEL;
            for (int start = 0; start < pixels.colours().length; start += pixels.width()) {
                for (int i = 0; i < row.length - 1; i++) {
                    int left = i < 3 ? 0 : pixels.colours()[start + i / 3 - 1];
                    row[i + 1] = (byte) ((pixels.colours()[start + i / 3] >> i % 3 * 8) - (left >> i % 3 * 8));
                }
                packer.write(row);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        file.writeBytes(SIGNATURE);
        file.writeBytes(chunk("IHDR",
            ByteBuffer.allocate(13).putInt(pixels.width()).putInt(pixels.height()).put(EIGHT_BIT_RGB).array()));
        file.writeBytes(chunk("IDAT", rows.toByteArray()));
        file.writeBytes(chunk("IEND", new byte[0]));
        return file.toByteArray();
    }

    private static byte[] chunk(String type, byte[] data) {
        ByteBuffer chunk = ByteBuffer.allocate(12 + data.length).putInt(data.length)
            .put(type.getBytes(StandardCharsets.US_ASCII)).put(data);
        CRC32 check = new CRC32();
        check.update(chunk.array(), 4, 4 + data.length);
        return chunk.putInt((int) check.getValue()).array();
    }
}
