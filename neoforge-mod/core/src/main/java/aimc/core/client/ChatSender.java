package aimc.core.client;

import aimc.core.port.client.Client.ChatResult;
import com.google.gson.JsonPrimitive;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/** Sends chat and commands as the player, in order, and never so fast that the server takes it for spam. */
public final class ChatSender {
    static final ChatResult LEFT = new ChatResult(false, "the player left the world");

    /** The server adds 20 for a line, takes off 1 a tick and disconnects above 200. The rest is the player's. */
    private static final int LINE_COST = 30;
    private static final int MAX_DEBT = 4 * LINE_COST;
    /** Without the server's tick count, assume that it runs at a quarter of its speed. */
    private static final double BLIND_RECOVERY = 0.25;
    private static final int MAX_WAITING = 16;
    private static final int MAX_COMMAND = 32_767;
    /** Under the time for which a host waits, so that nothing is sent after it has given up. */
    private static final int PATIENCE_TICKS = 40 * 20;
    private static final int FEEDBACK_TICKS = 20;
    private static final int QUIET_TICKS = 2;

    /** The player's connection. It is called only from {@link #tick}. */
    public interface Mouth {
        /** Why the player may not chat now, if they may not. */
        Optional<String> obstacle();

        void chat(String line);

        /** {@code line} has no slash. */
        void command(String line);
    }

    private record Request(Deque<String> lines, boolean command, long deadline, CompletableFuture<ChatResult> result) {
    }

    private final ClientLink link;
    private final Mouth mouth;
    private final Deque<Request> queue = new ArrayDeque<>();
    private final List<String> feedback = new ArrayList<>();
    private Request running;
    private boolean failed;
    private long listenUntil;
    private long ticks;
    private Long serverTick;
    private double debt;

    public ChatSender(ClientLink link, Mouth mouth) {
        this.link = link;
        this.mouth = mouth;
    }

    /** From any thread. Only text whose very first character is a slash is a command. */
    public synchronized CompletableFuture<ChatResult> submit(String text) {
        boolean command = text.startsWith("/");
        String line = command ? ChatText.cleaned(text.substring(1)) : "";
        if (line.equals("agent") || line.startsWith("agent ")) {
            String rest = line.substring("agent".length()).strip();
            // Only the game knows who is an operator, and only its own packet takes a long line.
            if (!rest.toLowerCase(Locale.ROOT).startsWith("admin") && rest.length() <= TypedCommands.MAX_LINE) {
                return link.agentCommand(rest);
            }
        }
        List<String> lines = !command ? ChatText.lines(text) : line.isEmpty() ? List.of() : List.of(line);
        CompletableFuture<ChatResult> result = new CompletableFuture<>();
        if (lines.isEmpty()) {
            fail(result, "there is nothing to send");
        } else if (line.length() > MAX_COMMAND) {
            fail(result, "a command may have at most " + MAX_COMMAND + " characters");
        } else if (lines.size() + queue.stream().mapToInt(each -> each.lines().size()).sum() > MAX_WAITING) {
            fail(result, "at most " + MAX_WAITING + " lines can wait, as the server disconnects a player who spams");
        } else {
            queue.add(new Request(new ArrayDeque<>(lines), command, ticks + PATIENCE_TICKS, result));
        }
        return result;
    }

    /** Each client tick. The server never disconnects the player who hosts it, or an operator of any level. */
    public synchronized void tick(boolean hosts, boolean operator) {
        boolean exempt = hosts || operator;
        ticks++;
        recover();
        if (running != null && ticks >= listenUntil) {
            running.result().complete(new ChatResult(!failed, String.join("\n", feedback)));
            running = null;
        }
        while (!queue.isEmpty() && queue.peek().deadline() < ticks) {
            fail(queue.remove().result(), "not all of it was sent: the server takes chat too slowly");
        }
        // One command at a time, or their feedback could not be told apart.
        while (running == null && !queue.isEmpty() && (exempt || debt + LINE_COST <= MAX_DEBT)) {
            mouth.obstacle().ifPresentOrElse(why -> fail(queue.remove().result(), why), this::sendNext);
        }
        debt = exempt ? 0 : debt;
    }

    /** A message from the server that looks like a command's feedback. */
    public synchronized void feedback(String text, boolean failure) {
        if (running != null) {
            listenUntil = feedback.isEmpty() ? ticks + QUIET_TICKS : listenUntil;
            feedback.add(text);
            failed |= failure;
        }
    }

    /** Nothing that was meant for one world may be sent to the next. */
    public synchronized void leave() {
        queue.forEach(request -> request.result().complete(LEFT));
        queue.clear();
        if (running != null) {
            running.result().complete(LEFT);
            running = null;
        }
        serverTick = null;
    }

    /** By the server's own ticks, since one that lags also forgets slowly. */
    private void recover() {
        Long now = link.status().map(status -> status.get("tick") instanceof JsonPrimitive tick && tick.isNumber()
            ? Long.valueOf((long) tick.getAsDouble()) : null).orElse(null);
        double passed = now == null ? BLIND_RECOVERY : serverTick == null ? 0 : Math.max(0, now - serverTick);
        debt = Math.max(0, debt - passed);
        serverTick = now;
    }

    private void sendNext() {
        Request request = queue.element();
        String line = request.lines().remove();
        debt += LINE_COST;
        if (request.command()) {
            running = queue.remove();
            feedback.clear();
            failed = false;
            listenUntil = ticks + FEEDBACK_TICKS;
            mouth.command(line);
        } else {
            mouth.chat(line);
            if (request.lines().isEmpty()) {
                queue.remove().result().complete(new ChatResult(true, ""));
            }
        }
    }

    private static void fail(CompletableFuture<ChatResult> result, String why) {
        result.complete(new ChatResult(false, why));
    }
}
