package aimc.core.server;

import aimc.core.port.client.Client;
import aimc.core.wire.Json;
import aimc.core.wire.Reason;
import aimc.core.wire.Refusal;
import com.google.gson.JsonObject;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** Passes typed commands to one player's host, and its answers back. Each command is answered exactly once. */
final class CommandRelay {
    private static final int MAX_WAITING = 64;

    private final Outbox outbox;
    private final Map<Integer, Consumer<Client.ChatResult>> waiting = new LinkedHashMap<>();
    private String trouble = "it has not started";
    private int ids;

    CommandRelay(Outbox outbox) {
        this.outbox = outbox;
    }

    boolean isUp() {
        return trouble == null;
    }

    /** Null means that the host is up. */
    void setTrouble(String why) {
        trouble = why;
        if (why != null) {
            giveUp(why);
        }
    }

    void giveUp(String why) {
        List<Consumer<Client.ChatResult>> unanswered = List.copyOf(waiting.values());
        waiting.clear();
        unanswered.forEach(answer -> answer.accept(new Client.ChatResult(false, "the host gave no answer: " + why)));
    }

    void requireUp(String what) {
        if (!isUp()) {
            throw new Refusal(Reason.HOST_SILENT, what + " needs the AIMC host, which is down: " + trouble);
        }
    }

    void send(JsonObject command, Consumer<Client.ChatResult> answer) {
        requireUp("that");
        if (waiting.size() >= MAX_WAITING) {
            throw new Refusal(Reason.TOO_FAST, "the host has yet to answer " + MAX_WAITING + " commands");
        }
        waiting.put(++ids, answer);
        // As text, so that its nesting cannot take the frame past the limit.
        outbox.add(Json.message("command", "id", ids, "command", command.toString()));
    }

    void answer(int id, Client.ChatResult result) {
        Consumer<Client.ChatResult> asker = waiting.remove(id);
        if (asker != null) {
            asker.accept(result);
        }
    }
}
