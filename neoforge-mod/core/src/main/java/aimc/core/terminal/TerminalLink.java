package aimc.core.terminal;

import aimc.core.wire.Json;
import aimc.core.wire.MessageLog;
import com.google.gson.Gson;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;

/** What the terminal's screens ask of the host, and what it has sent them. None of it reaches a server. Thread-safe. */
public final class TerminalLink {
    private static final long MAX_POLL_MS = 2000;
    private static final long HOST_TIMEOUT_NANOS = TimeUnit.SECONDS.toNanos(5);
    private static final Gson GSON = new Gson();

    public record Session(String name, String command, int windows, boolean attached) { }

    /** {@code advice} is empty, or says what to install. */
    public record Listing(List<Session> sessions, String advice, String defaultSession, String defaultCommand) { }

    /** With {@code create}, a missing session is made. An empty name or command is the host's default. */
    public record Target(String name, String command, boolean create, boolean shell) {
        public Target(String name, String command, boolean create) {
            this(name, command, create, false);
        }

        /** The user's own shell, for work other than playing. */
        public static Target shellNamed(String name) {
            return new Target(name, "", true, true);
        }
    }

    private final MessageLog log = new MessageLog();
    private final Supplier<String> hostTrouble;
    private volatile Long polledAt;
    private volatile Grid grid = Grid.EMPTY;
    private volatile Listing listing = new Listing(List.of(), "", "", "");
    private volatile String problem;
    private volatile String ending;
    /** The request for the view that is open, which a new host gets too. */
    private JsonObject opening;
    private long view;
    private long changes;

    /** {@code hostTrouble} gives why there is no host, or null. */
    public TerminalLink(Supplier<String> hostTrouble) {
        this.hostTrouble = hostTrouble;
    }

    public Grid grid() {
        return grid;
    }

    public Listing listing() {
        return listing;
    }

    /** Why the view is over, or never opened. */
    public Optional<String> ending() {
        return Optional.ofNullable(ending);
    }

    /** That there is no host, or else why the last request failed. */
    public Optional<String> problem() {
        return isServed() ? Optional.ofNullable(problem)
            : Optional.of("The host is not up: " + Objects.requireNonNullElse(hostTrouble.get(), "it does not answer"));
    }

    public void refresh() {
        if (isServed()) {
            log.add(Json.message("list").toString());
        }
    }

    public void kill(String name) {
        ask(Json.message("kill", "name", name));
    }

    /** Waits until the host has sent more than {@code seen} messages, and gives their number. */
    public synchronized long awaitChange(long seen, long timeoutMs) throws InterruptedException {
        long deadline = System.nanoTime() + TimeUnit.MILLISECONDS.toNanos(timeoutMs);
        while (changes <= seen && System.nanoTime() < deadline) {
            TimeUnit.NANOSECONDS.timedWait(this, deadline - System.nanoTime());
        }
        return changes;
    }

    /** For the host. A negative cursor starts afresh, so that nothing typed for an earlier host is replayed. */
    public String poll(long cursor, long timeoutMs) throws InterruptedException {
        polledAt = System.nanoTime();
        return log.after(cursor < 0 ? greet() : cursor, Math.min(timeoutMs, MAX_POLL_MS));
    }

    /** For the host. */
    public String receive(String text) {
        JsonObject message = JsonParser.parseString(text).getAsJsonObject();
        synchronized (this) {
            if (!message.has("view") || opening != null && message.get("view").getAsLong() == view) {
                take(message);
                changes++;
                notifyAll();
            }
        }
        return "{}";
    }

    synchronized void open(Target target, int columns, int rows) {
        grid = Grid.EMPTY;
        ending = null;
        opening = Json.message("open", "view", ++view, "name", target.name(), "command", target.command(),
            "create", target.create(), "shell", target.shell(), "columns", columns, "rows", rows);
        ask(opening);
    }

    synchronized void resize(int columns, int rows) {
        if (opening != null) {
            Json.with(opening, "columns", columns, "rows", rows);
            ask(Json.message("resize", "columns", columns, "rows", rows));
        }
    }

    synchronized void close() {
        opening = null;
        ask(Json.message("close"));
    }

    /** With no host, nothing will read it, and {@link #problem} says so. */
    void ask(JsonObject message) {
        problem = null;
        log.add(message.toString());
    }

    private boolean isServed() {
        Long polled = polledAt;
        return polled != null && System.nanoTime() - polled < HOST_TIMEOUT_NANOS;
    }

    private synchronized long greet() {
        long start = log.end();
        if (opening != null) {
            ask(Json.with(opening, "view", ++view));
        }
        return start;
    }

    private void take(JsonObject message) {
        switch (message.get("type").getAsString()) {
            case "frame" -> {
                grid = grid.after(message);
                opening.addProperty("create", false);
            }
            case "ended" -> {
                ending = message.get("message").getAsString();
                opening = null;
            }
            case "sessions" -> listing = GSON.fromJson(message, Listing.class);
            case "problem" -> problem = message.get("message").getAsString();
            default -> throw new IllegalArgumentException("the terminal has no message " + message.get("type"));
        }
    }
}
