package aimc.core.client.control;

import aimc.core.wire.Json;
import aimc.core.wire.Reason;
import aimc.core.wire.Refusal;
import com.google.gson.JsonObject;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Locale;

/** The latest lines of the client's log. Thread-safe. */
public final class LogBuffer {
    static final int MAX_LINES = 5000;
    static final int MAX_LINE = 1000;
    static final int MAX_ANSWER = 30_000;
    private static final int MAX_READ = 2 << 20;

    private final Deque<String> lines = new ArrayDeque<>();
    private final Path file;
    private long offset;
    private boolean overflowed;

    public LogBuffer() {
        this(null);
    }

    /** It catches up with the file whenever it is searched, so it costs nothing until then. */
    public LogBuffer(Path file) {
        this.file = file;
    }

    static String oneLine(String text, int limit) {
        boolean fits = text.length() <= limit;
        int end = fits ? text.length() : limit - (Character.isLowSurrogate(text.charAt(limit - 1)) ? 2 : 1);
        return text.substring(0, end).replaceAll("[\\p{Cc}\\p{Cs}\\p{Zl}\\p{Zp}]", " ") + (fits ? "" : "…");
    }

    public synchronized void add(String text) {
        text.lines().forEach(line -> lines.add(oneLine(line, MAX_LINE)));
        while (lines.size() > MAX_LINES) {
            lines.remove();
            overflowed = true;
        }
    }

    /** The latest lines that hold any of the queries, oldest first. */
    synchronized JsonObject search(List<String> queries, int limit) {
        if (file != null) {
            catchUp();
        }
        List<String> wanted = queries.stream().map(LogBuffer::folded).toList();
        List<String> found = lines.stream()
            .filter(line -> wanted.isEmpty() || wanted.stream().anyMatch(folded(line)::contains)).toList();
        int first = found.size();
        for (int size = 0; first > 0 && found.size() - first < limit; first--) {
            size += Json.object("", found.get(first - 1)).toString().length();
            if (size > MAX_ANSWER) {
                break;
            }
        }
        return Json.object("ok", true, "lines", found.subList(first, found.size()), "omitted", first,
            "searched", lines.size(), "overflowed", overflowed);
    }

    private static String folded(String text) {
        return text.toUpperCase(Locale.ROOT);
    }

    private void catchUp() {
        try (InputStream in = Files.newInputStream(file)) {
            long size = Files.size(file);
            // The game starts a new file each day.
            long unread = size < offset ? 0 : offset;
            long start = Math.max(unread, size - MAX_READ);
            in.skipNBytes(start);
            byte[] bytes = in.readNBytes(MAX_READ);
            int end = bytes.length;
            while (end > 0 && bytes[end - 1] != '\n') {
                end--;
            }
            String text = new String(bytes, 0, end, StandardCharsets.UTF_8);
            add(start > unread ? text.substring(text.indexOf('\n') + 1) : text);
            overflowed |= start > unread;
            offset = start + end;
        } catch (IOException e) {
            throw new Refusal(Reason.NOT_FOUND, "cannot read the game's log: " + e);
        }
    }
}
