package aimc.sandbox.server;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import aimc.core.wire.Frames;
import aimc.sandbox.entity.Entity;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;

/** One player's host. Messages are written in lenient JSON, and sent as strict JSON in real frames. */
final class Host {
    final UUID id;
    final List<JsonObject> heard = new ArrayList<>();
    private final Rig rig;
    private int refs;
    private int batches;

    Host(Rig rig, UUID id) {
        this.rig = rig;
        this.id = id;
    }

    /** The reason for a refusal, or {@code ok}. */
    static String verdict(JsonObject answer) {
        return answer.get("ok").getAsBoolean() ? "ok" : answer.get("reason").getAsString();
    }

    void receive(byte[] frame) {
        Frames.parse(Frames.decode(frame, Frames.FROM_SERVER, "server", "client"))
            .forEach(message -> heard.add(message.getAsJsonObject()));
    }

    void send(String messages) {
        rig.server.receive(id, Frames.encode(JsonParser.parseString("[" + messages + "]").toString()));
    }

    JsonObject reply(String fields) {
        send("{ref: " + ++refs + ", " + fields + "}");
        assertEquals(refs, last("reply").get("ref").getAsInt());
        return last("reply");
    }

    String ask(String fields) {
        return verdict(reply(fields));
    }

    Entity spawn(String name) {
        assertEquals("ok", ask("type: spawn, name: " + name));
        return rig.world.entity(UUID.fromString(agent("id"))).orElseThrow();
    }

    Entity player() {
        return rig.world.entity(id).orElseThrow();
    }

    /** A field of the agent's latest status. */
    String agent(String field) {
        return last("status").getAsJsonObject("agent").get(field).getAsString();
    }

    /** Sends a batch that replaces all others. */
    void start(String... steps) {
        send("{type: batch, id: " + ++batches + ", steps: " + List.of(steps) + "}");
    }

    /** Runs a batch to its end, and gives the last verdict. */
    String run(String... steps) {
        time(steps);
        assertEquals(batches, last("step").get("batch").getAsInt());
        return verdict(last("step"));
    }

    /** Runs a batch to its end, and gives the ticks that it took. */
    int time(String... steps) {
        start(steps);
        int ticks = 0;
        while (rig.server.hasSteps()) {
            assertTrue(++ticks < 1000, "the batch never ends");
            send("{type: ping}");
            rig.tick(1);
        }
        return ticks;
    }

    /** Lines such as {@code 1.0 ok}, by batch and index. */
    List<String> outcomes() {
        return all("step").stream().map(step -> step.get("batch") + "." + step.get("index") + " " + verdict(step))
            .toList();
    }

    List<JsonObject> all(String type) {
        return heard.stream().filter(message -> message.get("type").getAsString().equals(type)).toList();
    }

    JsonObject last(String type) {
        List<JsonObject> all = all(type);
        assertFalse(all.isEmpty(), "no " + type + " was sent");
        return all.get(all.size() - 1);
    }
}
