package aimc.core.wire;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.TimeUnit;

/** Messages for the host, read by cursor so that a dead host's pending poll swallows nothing. Thread-safe. */
public final class MessageLog {
    private static final int MAX_CHARACTERS = 16 << 20;
    private static final int MAX_ANSWER = 1 << 20;

    /** Each entry is the inside of a JSON array. */
    private final Deque<String> entries = new ArrayDeque<>();
    private long end;
    private long characters;

    public synchronized long end() {
        return end;
    }

    /** How many entries no host has yet shown that it has read. */
    public synchronized int backlog() {
        return entries.size();
    }

    public synchronized void add(String messages) {
        entries.add(messages);
        end++;
        characters += messages.length();
        while (characters > MAX_CHARACTERS) {
            characters -= entries.remove().length();
        }
        notifyAll();
    }

    /** Asking for what follows {@code cursor} also frees what precedes it. */
    public synchronized String after(long cursor, long timeoutMs) throws InterruptedException {
        if (cursor <= end) {
            while (end - entries.size() < cursor) {
                characters -= entries.remove().length();
            }
        }
        long deadline = System.nanoTime() + TimeUnit.MILLISECONDS.toNanos(timeoutMs);
        while (cursor == end && System.nanoTime() < deadline) {
            TimeUnit.NANOSECONDS.timedWait(this, deadline - System.nanoTime());
        }
        long first = end - entries.size();
        if (cursor < first || cursor > end) {
            return answer(end, true, "");
        }
        StringBuilder messages = new StringBuilder();
        long next = first;
        for (String entry : entries) {
            if (messages.length() > MAX_ANSWER) {
                break;
            }
            if (next++ >= cursor) {
                messages.append(messages.isEmpty() ? "" : ",").append(entry);
            }
        }
        return answer(next, false, messages);
    }

    private static String answer(long cursor, boolean lost, CharSequence messages) {
        return "{\"cursor\":" + cursor + ",\"lost\":" + lost + ",\"messages\":[" + messages + "]}";
    }
}
