package aimc.sandbox.terrain;

import java.io.DataInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.CRC32;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** An array of integers or of text from a NumPy {@code .npz} archive. */
final class NumpyArray {
    private static final byte[] MAGIC = "\u0093NUMPY".getBytes(StandardCharsets.ISO_8859_1);
    private static final Pattern TYPE = Pattern.compile("'descr':\\s*'([<>|])(?:([iu])([1248])|U([1-9]\\d{0,7}))'");
    private static final Pattern SHAPE = Pattern.compile("'shape':\\s*\\(((?:\\d{1,9},?\\s*){0,8})\\)");
    private static final Pattern COLUMN_MAJOR = Pattern.compile("'fortran_order':\\s*True");
    private static final int MAX_HEADER = 65_535;
    private static final int MAX_BYTES = 1 << 30;

    private final int[] shape;
    private final boolean columnMajor;
    private final boolean text;
    private final boolean signed;
    private final int itemBytes;
    private final ByteBuffer values;

    private NumpyArray(String name, DataInputStream in, ZipEntry entry) throws IOException {
        CRC32 checksum = new CRC32();
        String header = readHeader(name, in, checksum);
        Matcher type = TYPE.matcher(header);
        Matcher sizes = SHAPE.matcher(header);
        if (!type.find() || !sizes.find()) {
            throw new IOException("'" + name + "' is not an array of integers or of unicode text");
        }
        shape = Arrays.stream(sizes.group(1).split("[,\\s]+")).filter(size -> !size.isEmpty())
            .mapToInt(Integer::parseInt).toArray();
        columnMajor = COLUMN_MAJOR.matcher(header).find();
        text = type.group(4) != null;
        signed = "i".equals(type.group(2));
        itemBytes = text ? 4 * Integer.parseInt(type.group(4)) : Integer.parseInt(type.group(3));
        double bytes = Arrays.stream(shape).asDoubleStream().reduce(itemBytes, (a, b) -> a * b);
        if (bytes > entry.getSize()) {
            throw new EOFException();
        }
        if (bytes > Math.min(MAX_BYTES, Runtime.getRuntime().maxMemory() / 2)) {
            throw new IOException("'" + name + "' is too large to load: " + (long) bytes / 1_000_000 + " MB");
        }
        values = read(in, (int) bytes, checksum)
            .order(type.group(1).equals(">") ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN);
        if (checksum.getValue() != entry.getCrc()) {
            throw new IOException("'" + name + "' is damaged: its checksum is wrong");
        }
    }

    /** Throws an {@link IOException} whose message says what is wrong with the array. */
    static NumpyArray read(ZipFile archive, String name) throws IOException {
        ZipEntry entry = archive.getEntry(name + ".npy");
        if (entry == null) {
            throw new IOException("it has no array '" + name + "'");
        }
        try (InputStream in = archive.getInputStream(entry)) {
            return new NumpyArray(name, new DataInputStream(in), entry);
        } catch (EOFException e) {
            throw new IOException("'" + name + "' is cut off", e);
        }
    }

    private static String readHeader(String name, DataInputStream in, CRC32 checksum) throws IOException {
        boolean magic = Arrays.equals(read(in, MAGIC.length, checksum).array(), MAGIC);
        boolean firstVersion = read(in, 2, checksum).get() == 1;
        int length = firstVersion ? read(in, 2, checksum).getChar() : read(in, 4, checksum).getInt();
        if (!magic || length < 0 || length > MAX_HEADER) {
            throw new IOException("'" + name + "' is not a NumPy array");
        }
        return new String(read(in, length, checksum).array(), StandardCharsets.ISO_8859_1);
    }

    private static ByteBuffer read(DataInputStream in, int count, CRC32 checksum) throws IOException {
        byte[] bytes = new byte[count];
        in.readFully(bytes);
        checksum.update(bytes);
        return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }

    boolean isText() {
        return text;
    }

    int dimensions() {
        return shape.length;
    }

    int size(int axis) {
        return shape[axis];
    }

    /** How far the index moves for one step along an axis. */
    int stride(int axis) {
        int stride = 1;
        for (int other = 0; other < shape.length; other++) {
            if (columnMajor ? other < axis : other > axis) {
                stride *= shape[other];
            }
        }
        return stride;
    }

    long integer(int index) {
        return switch (itemBytes) {
            case 1 -> signed ? values.get(index) : Byte.toUnsignedLong(values.get(index));
            case 2 -> signed ? values.getShort(index * 2) : values.getChar(index * 2);
            case 4 -> signed ? values.getInt(index * 4) : Integer.toUnsignedLong(values.getInt(index * 4));
            default -> values.getLong(index * 8);
        };
    }

    /** Copies the integers from {@code start} on, {@code step} apart, until {@code into} is full. */
    void integers(int start, int step, long[] into) {
        byte[] bytes = values.array();
        // What numpy gives a world on nearly any machine.
        boolean usual = itemBytes == 2 && !signed && values.order() == ByteOrder.LITTLE_ENDIAN;
        for (int i = 0, index = start; i < into.length; i++, index += step) {
            into[i] = usual ? bytes[index * 2] & 0xFF | (bytes[index * 2 + 1] & 0xFF) << 8 : integer(index);
        }
    }

    String text(int index) {
        Charset charset = Charset.forName(values.order() == ByteOrder.BIG_ENDIAN ? "UTF-32BE" : "UTF-32LE");
        return new String(values.array(), index * itemBytes, itemBytes, charset).replace("\0", "");
    }
}
