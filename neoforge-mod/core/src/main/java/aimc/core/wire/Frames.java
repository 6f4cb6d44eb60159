package aimc.core.wire;

import com.google.gson.Gson;
import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonParseException;
import com.google.gson.TypeAdapter;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonToken;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.zip.Deflater;
import java.util.zip.InflaterInputStream;

/** The bytes between client and server: a version, a flag for compression, and a JSON array of messages. */
public final class Frames {
    public static final int VERSION = 2;
    /** The game drops a player who sends a payload of over 32,767 bytes. */
    public static final Limit FROM_HOST = new Limit(30_000, 256 << 10);
    public static final Limit FROM_SERVER = new Limit(1_000_000, 8 << 20);

    private static final int HEADER = 3;
    private static final int WORTH_PACKING = 1024;
    private static final int MAX_DEPTH = 8;
    /** Making one costs more than packing a small frame. */
    private static final ThreadLocal<Deflater> DEFLATER =
        ThreadLocal.withInitial(() -> new Deflater(Deflater.BEST_SPEED));
    private static final TypeAdapter<JsonElement> ELEMENTS = new Gson().getAdapter(JsonElement.class);

    /** A frame's greatest size in bytes. */
    public record Limit(int packed, int unpacked) { }

    private Frames() { }

    public static byte[] encode(String messages) {
        byte[] text = messages.getBytes(StandardCharsets.UTF_8);
        boolean pack = text.length >= WORTH_PACKING;
        byte[] body = pack ? deflate(text) : text;
        return ByteBuffer.allocate(HEADER + body.length).putShort((short) VERSION).put((byte) (pack ? 1 : 0))
            .put(body).array();
    }

    /** The frame's JSON text. {@code sender} and {@code reader} name the two sides, for a mismatch of versions. */
    public static String decode(byte[] frame, Limit limit, String sender, String reader) {
        if (frame.length < HEADER) {
            throw new Refusal(Reason.MALFORMED, "a frame was cut short");
        }
        requireVersion(ByteBuffer.wrap(frame).getShort() & 0xFFFF, sender, reader);
        if (frame.length > limit.packed()) {
            throw new Refusal(Reason.TOO_LARGE, "a frame may be at most " + limit.packed() + " bytes");
        }
        byte[] body = Arrays.copyOfRange(frame, HEADER, frame.length);
        return new String(isPacked(frame) ? inflate(body, limit.unpacked()) : body, StandardCharsets.UTF_8);
    }

    public static boolean isPacked(byte[] frame) {
        return frame.length >= HEADER && frame[2] != 0;
    }

    public static void requireVersion(long version, String sender, String reader) {
        if (version != VERSION) {
            throw new Refusal(Reason.VERSION_MISMATCH, "the " + sender + " speaks AIMC protocol " + version
                + " and the " + reader + " speaks " + VERSION + "; update AIMC on the "
                + (version < VERSION ? sender : reader));
        }
    }

    public static JsonArray parse(String messages) {
        requireShallow(messages);
        JsonReader reader = new JsonReader(new StringReader(messages));
        try {
            // Gson's own entry points turn leniency on, and its quoting rules would get past the depth check.
            JsonElement parsed = ELEMENTS.read(reader);
            if (parsed.isJsonArray() && reader.peek() == JsonToken.END_DOCUMENT) {
                return parsed.getAsJsonArray();
            }
        } catch (IOException | JsonParseException | IllegalStateException | NumberFormatException e) {
            // Gson throws the last of these for a bad Unicode escape.
            throw new Refusal(Reason.MALFORMED, "a frame is not valid JSON");
        }
        throw new Refusal(Reason.MALFORMED, "a frame must be a JSON array of messages");
    }

    private static void requireShallow(String json) {
        int depth = 0;
        boolean quoted = false;
        boolean escaped = false;
        for (char c : json.toCharArray()) {
            if (quoted) {
                quoted = escaped || c != '"';
                escaped = !escaped && c == '\\';
            } else if (c == '"') {
                quoted = true;
            } else if (c == ']' || c == '}') {
                depth--;
            } else if ((c == '[' || c == '{') && ++depth > MAX_DEPTH) {
                throw new Refusal(Reason.TOO_LARGE, "a frame's JSON may be at most " + MAX_DEPTH + " deep");
            }
        }
    }

    private static byte[] deflate(byte[] text) {
        Deflater deflater = DEFLATER.get();
        deflater.reset();
        deflater.setInput(text);
        deflater.finish();
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        byte[] buffer = new byte[Math.min(text.length, 4096)];
        while (!deflater.finished()) {
            out.write(buffer, 0, deflater.deflate(buffer));
        }
        return out.toByteArray();
    }

    private static byte[] inflate(byte[] packed, int limit) {
        try (InputStream in = new InflaterInputStream(new ByteArrayInputStream(packed))) {
            byte[] text = in.readNBytes(limit + 1);
            if (text.length > limit) {
                throw new Refusal(Reason.TOO_LARGE, "a frame may unpack to at most " + limit + " bytes");
            }
            return text;
        } catch (IOException e) {
            throw new Refusal(Reason.MALFORMED, "a frame cannot be unpacked: " + e.getMessage());
        }
    }
}
