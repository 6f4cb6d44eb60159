package aimc.core.server;

import aimc.core.wire.Frames;
import aimc.core.wire.JsonText;
import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Gathers a tick's messages for one host, and sends them so that news of the world precedes what depends on it. */
final class Outbox {
    private final Consumer<byte[]> send;
    private final List<JsonObject> world = new ArrayList<>();
    private final List<JsonObject> messages = new ArrayList<>();
    private final Map<String, Object> lastSent = new HashMap<>();
    private boolean open;
    private long statusTick;

    Outbox(Consumer<byte[]> send) {
        this.send = send;
    }

    /** Whether a host has said hello and is still there. */
    boolean isOpen() {
        return open;
    }

    void setOpen(boolean isOpen) {
        open = isOpen;
        world.clear();
        lastSent.clear();
    }

    void add(JsonObject message) {
        messages.add(message);
    }

    void addWorld(JsonObject message) {
        world.add(message);
    }

    /** Sends a message if {@code value} is not what it was when that kind was last sent. */
    void addIfChanged(String kind, Object value, Supplier<JsonObject> message) {
        if (!value.equals(lastSent.put(kind, value))) {
            world.add(message.get());
        }
    }

    /** A status goes with any other news, and when {@code interval} ticks have passed. */
    boolean isStatusDue(long tick, int interval) {
        return open && (!world.isEmpty() || !messages.isEmpty() || tick - statusTick >= interval);
    }

    /** Sends what has gathered. {@code status} is null if none is due. */
    void flush(long tick, JsonObject status) {
        if (status == null && messages.isEmpty()) {
            world.clear();
            return;
        }
        JsonArray frame = new JsonArray();
        if (status != null) {
            world.forEach(frame::add);
            frame.add(status);
            statusTick = tick;
        }
        messages.forEach(frame::add);
        discard();
        send.accept(Frames.encode(JsonText.of(frame)));
    }

    /** When no status could be made. The host still gets its answers, and is told the rest afresh later. */
    void flushWithoutWorld() {
        lastSent.clear();
        flush(statusTick, null);
    }

    void discard() {
        world.clear();
        messages.clear();
    }
}
