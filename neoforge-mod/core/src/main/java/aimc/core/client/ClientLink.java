package aimc.core.client;

import aimc.core.content.Catalog;
import aimc.core.port.client.Client;
import aimc.core.terminal.TerminalLink;
import aimc.core.wire.Frames;
import aimc.core.wire.Json;
import aimc.core.wire.MessageLog;
import aimc.core.wire.Reason;
import aimc.core.wire.Refusal;
import aimc.core.wire.Release;
import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/** The client's side of AIMC: it passes messages between the server and the player's host. Thread-safe. */
public final class ClientLink {
    private static final long MAX_POLL_MS = 30_000;
    private static final int MAX_TROUBLE = 256;
    private static final long CHAT_TIMEOUT_S = 50;
    private static final long HOST_TIMEOUT_NANOS = TimeUnit.SECONDS.toNanos(5);

    private record Session(UUID player, String name, String world, Catalog catalog) { }

    private final Client client;
    private final Runnable onHostActivity;
    private final MessageLog log = new MessageLog();
    private final TypedCommands typed = new TypedCommands();
    private final ClientAccess powers = new ClientAccess();
    private volatile Session session;
    private volatile boolean paused;
    private volatile long settled = -1;
    private volatile Long heardAt;
    private volatile JsonObject status;
    private volatile String hostTrouble;
    private final TerminalLink terminal = new TerminalLink(() -> hostTrouble);

    /** {@code onHostActivity} runs on a gateway thread whenever the host has read or sent something. */
    public ClientLink(Client client, Runnable onHostActivity) {
        this.client = client;
        this.onHostActivity = onHostActivity;
    }

    public ClientAccess powers() {
        return powers;
    }

    public TerminalLink terminal() {
        return terminal;
    }

    /** On joining a world, and again after its data packs reload. */
    public void join(UUID player, String name, String world, Catalog catalog) {
        session = new Session(player, name, world, catalog);
        add(Json.message("session", "session", describe(session)));
        reportTrouble();
    }

    /** The server gives {@code why} to a player whose command needs the host, until a host says hello. */
    public synchronized void hostDown(String why) {
        hostTrouble = why.length() > MAX_TROUBLE ? why.substring(0, MAX_TROUBLE - 3) + "..." : why;
        status = null;
        reportTrouble();
    }

    /** Renews the reason, but not once a host has said hello: news of its start can come later than that. */
    synchronized void hostStillDown(String why) {
        if (hostTrouble != null) {
            hostDown(why);
        }
    }

    private synchronized void reportTrouble() {
        if (session != null && hostTrouble != null) {
            client.send(Frames.encode("[" + Json.message("hostDown", "why", hostTrouble) + "]"));
        }
    }

    /** The server's latest {@code status} message, which must not be changed. Empty without a world or a host. */
    public Optional<JsonObject> status() {
        return Optional.ofNullable(status).filter(latest -> session != null && hostTrouble == null);
    }

    public void leave() {
        session = null;
        status = null;
        typed.abandon();
        add(Json.message("session", "session", null));
    }

    /** Runs the text after {@code /agent} on the server. Unlike chat, this gets the command's own answer. */
    public CompletableFuture<Client.ChatResult> agentCommand(String line) {
        return typed.ask(line, client::send);
    }

    public void setPaused(boolean on) {
        if (paused != on) {
            paused = on;
            add(Json.message("paused", "on", on));
        }
    }

    /** A player's chat, with the sender as the server gave it. */
    public void chatHeard(UUID sender, String name, String text) {
        add(Json.message("chat", "sender", sender, "name", name, "text", text));
    }

    /** A frame from the server. */
    public void receive(byte[] frame) {
        try {
            // Parsed here, as one bad entry in the log would spoil every poll that reached it.
            JsonArray parsed = Frames.parse(Frames.decode(frame, Frames.FROM_SERVER, "server", "client"));
            if (parsed.isEmpty() || !parsed.asList().stream().allMatch(JsonElement::isJsonObject)) {
                throw new Refusal(Reason.MALFORMED, "the server sent a frame that is not a list of messages");
            }
            ofType("status", parsed).forEach(message -> status = message);
            for (JsonObject answer : ofType("typedAnswer", parsed)) {
                typed.answer(answer);
                parsed.remove(answer);
            }
            if (!parsed.isEmpty()) {
                String messages = parsed.toString();
                log.add(messages.substring(1, messages.length() - 1));
            }
        } catch (Refusal why) {
            add(why.into(Json.message("error")));
        }
    }

    private static List<JsonObject> ofType(String type, JsonArray messages) {
        return messages.asList().stream().map(JsonElement::getAsJsonObject)
            .filter(message -> new JsonPrimitive(type).equals(message.get("type"))).toList();
    }

    public boolean isHostAlive() {
        Long heard = heardAt;
        return heard != null && System.nanoTime() - heard < HOST_TIMEOUT_NANOS;
    }

    /** Whether a live host has yet to say that it is done with all that it was sent. */
    public boolean isHostThinking() {
        return settled != log.end() && isHostAlive();
    }

    /** How many frames a live host has yet to read. */
    public int backlog() {
        return isHostAlive() ? log.backlog() : 0;
    }

    synchronized String hello(long protocol) {
        Frames.requireVersion(protocol, "host", "mod");
        hostTrouble = null;
        // The cursor first: a change of session in between is then seen twice, rather than never.
        return Json.object("cursor", log.end(), "openCommands", client.openCommands(), "paused", paused,
            "session", describe(session), "version", Release.VERSION).toString();
    }

    String poll(long cursor, long timeoutMs) throws InterruptedException {
        onHostActivity.run();
        return log.after(cursor, Math.min(timeoutMs, MAX_POLL_MS));
    }

    String send(String messages, long settledAt) {
        heardAt = System.nanoTime();
        try {
            if (!messages.equals("[]")) {
                settled = -1;
                requireSession();
                byte[] frame = Frames.encode(messages);
                // The game would disconnect the player for a frame that is too large.
                Frames.decode(frame, Frames.FROM_HOST, "host", "mod");
                client.send(frame);
            }
        } finally {
            settled = settledAt;
            onHostActivity.run();
        }
        return "{}";
    }

    String catalog() {
        return requireSession().catalog().json();
    }

    String chat(String line) throws InterruptedException, ExecutionException, TimeoutException {
        requireSession();
        Client.ChatResult result = client.chat(line).get(CHAT_TIMEOUT_S, TimeUnit.SECONDS);
        return Json.object("ok", result.ok(), "output", result.output()).toString();
    }

    private Session requireSession() {
        Session current = session;
        if (current == null) {
            throw new Refusal(Reason.NO_PLAYER, "the player is not in a world that has AIMC");
        }
        return current;
    }

    private static JsonObject describe(Session session) {
        return session == null ? null : Json.object("player", Json.object("id", session.player(),
            "name", session.name()), "world", session.world(), "catalog", session.catalog().hash());
    }

    private void add(JsonObject message) {
        log.add(message.toString());
    }
}
