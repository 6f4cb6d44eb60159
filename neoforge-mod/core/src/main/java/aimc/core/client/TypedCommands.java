package aimc.core.client;

import aimc.core.port.client.Client.ChatResult;
import aimc.core.wire.Field;
import aimc.core.wire.Frames;
import aimc.core.wire.Json;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;

/** The {@code /agent} commands that the server has yet to answer. Thread-safe. */
final class TypedCommands {
    /** The longest text that the server takes in a message. */
    static final int MAX_LINE = 256;
    private static final int TIMEOUT_S = 45;

    private final Map<Integer, CompletableFuture<ChatResult>> waiting = new ConcurrentHashMap<>();
    private final AtomicInteger ids = new AtomicInteger();

    CompletableFuture<ChatResult> ask(String line, Consumer<byte[]> send) {
        if (line.length() > MAX_LINE) {
            return CompletableFuture.completedFuture(
                new ChatResult(false, "the command may have at most " + MAX_LINE + " characters"));
        }
        int id = ids.incrementAndGet();
        CompletableFuture<ChatResult> result = new CompletableFuture<ChatResult>().completeOnTimeout(
            new ChatResult(false, "no answer came in " + TIMEOUT_S + " s; it may still be running"),
            TIMEOUT_S, TimeUnit.SECONDS);
        waiting.put(id, result);
        result.thenRun(() -> waiting.remove(id));
        send.accept(Frames.encode("[" + Json.message("typed", "id", id, "line", line) + "]"));
        return result;
    }

    void answer(JsonObject message) {
        Field fields = new Field("typedAnswer", message);
        CompletableFuture<ChatResult> result = waiting.get(fields.get("id").natural());
        if (result != null) {
            String output = message.get("output") instanceof JsonPrimitive text ? text.getAsString() : "";
            result.complete(new ChatResult(fields.get("ok").flag(), output));
        }
    }

    void abandon() {
        waiting.values().forEach(result -> result.complete(ChatSender.LEFT));
    }
}
