package aimc.core.server;

import aimc.core.wire.Frames;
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

    /** Sends what has gathered, with a status if there is any other news or {@code interval} ticks have passed. */
    void flush(long tick, int interval, Supplier<JsonObject> status) {
        JsonArray frame = new JsonArray();
        if (open && (!world.isEmpty() || !messages.isEmpty() || tick - statusTick >= interval)) {
            world.forEach(frame::add);
            frame.add(status.get());
            statusTick = tick;
        }
        messages.forEach(frame::add);
        discard();
        if (!frame.isEmpty()) {
            send.accept(Frames.encode(frame.toString()));
        }
    }

    void discard() {
        world.clear();
        messages.clear();
    }
}
