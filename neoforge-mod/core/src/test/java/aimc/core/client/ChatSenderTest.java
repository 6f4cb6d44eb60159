package aimc.core.client;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import aimc.core.port.client.Client.ChatResult;
import aimc.core.wire.Frames;
import aimc.core.wire.Json;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ChatSenderTest implements ChatSender.Mouth {
    private final RecordingClient client = new RecordingClient();
    private final ClientLink link = client.link();
    private final ChatSender sender = new ChatSender(link, this);
    private final List<String> said = new ArrayList<>();
    private String obstacle;
    /** As the server counts it. */
    private int spam;

    @Override
    public Optional<String> obstacle() {
        return Optional.ofNullable(obstacle);
    }

    @Override
    public void chat(String line) {
        said.add(line);
        spam += 20;
    }

    @Override
    public void command(String line) {
        chat("command " + line);
    }

    private void tick(int count) {
        for (int i = 0; i < count; i++) {
            sender.tick(true, false);
        }
    }

    @Test
    void chatIsCleanedAndSplitAndNeverBecomesACommand() {
        CompletableFuture<ChatResult> result = sender.submit(" /op me\r\n\n/stop§c\u007f\tnow\n" + "word ".repeat(52)
            + "\nx" + "😀".repeat(128));
        tick(1);
        assertEquals(List.of("/op me", "/stop c now", "word ".repeat(51).strip(), "word", "x" + "😀".repeat(127), "😀"),
            said);
        assertTrue(result.getNow(null).ok());
    }

    @ParameterizedTest
    @CsvSource({"1, 20", "10, 20", "40, 20", "1, 1200", "4, 0"})
    void aFloodNeverTripsTheServerHoweverSlowItIs(int slowness, int statusInterval) {
        for (int tick = 1; tick <= 10_000; tick++) {
            sender.submit(tick % 3 == 0 ? "/list" : "hello");
            sender.tick(false, false);
            assertTrue(spam <= 200, "disconnected at tick " + tick);
            spam = Math.max(0, spam - (tick % slowness == 0 ? 1 : 0));
            if (statusInterval > 0 && tick % (slowness * statusInterval) == 0) {
                link.receive(Frames.encode("[" + Json.message("status", "tick", tick / slowness) + "]"));
            }
        }
        assertTrue(said.size() > 8, "only " + said.size() + " lines got through");
    }

    @ParameterizedTest
    @CsvSource({"true, false, 16", "false, true, 16", "false, false, 4"})
    void theHostAndOperatorsAreNotHeldBack(boolean hosts, boolean operator, int sent) {
        for (int command = 0; command < 16; command++) {
            sender.submit("/fill " + command);
        }
        for (int tick = 0; tick < 16 * 3; tick++) {
            sender.tick(hosts, operator);
            sender.feedback("filled", false);
        }
        assertEquals(sent, said.size());
    }

    @Test
    void eachCommandGetsItsOwnFeedback() {
        sender.feedback("earlier", true);
        List<CompletableFuture<ChatResult>> results =
            List.of(sender.submit("/nope"), sender.submit("/time\nquery day"), sender.submit("/silent"));
        tick(5);
        sender.feedback("Unknown command", true);
        sender.feedback("nope<--[HERE]", true);
        tick(5);
        sender.feedback("The time is 1", false);
        tick(30);
        assertEquals(List.of("command nope", "command time query day", "command silent"), said);
        assertEquals(List.of(new ChatResult(false, "Unknown command\nnope<--[HERE]"),
            new ChatResult(true, "The time is 1"), new ChatResult(true, "")),
            results.stream().map(result -> result.getNow(null)).toList());
    }

    @Test
    void anAgentCommandGetsTheServersAnswerWhichTheHostDoesNotSeeTwice() {
        CompletableFuture<ChatResult> result = sender.submit("/agent  come");
        assertEquals(List.of("[{\"type\":\"typed\",\"id\":1,\"line\":\"come\"}]"), client.sent);
        link.receive(Frames.encode("[" + Json.message("typedAnswer", "id", 1, "ok", false, "output", "no path") + "]"));
        assertEquals(new ChatResult(false, "no path"), result.getNow(null));
        assertTrue(new EntryPoint(link).poll(1, 0).endsWith("\"messages\":[]}"));
    }

    @Test
    void anOperatorsCommandGoesThroughTheGame() {
        sender.submit("/agent admin list");
        tick(1);
        assertEquals(List.of("command agent admin list"), said);
    }

    @Test
    void whatCannotBeSentIsRefusedWithTheCause() {
        assertEquals("there is nothing to send", sender.submit("§\n").getNow(null).output());
        assertEquals("there is nothing to send", sender.submit("/ ").getNow(null).output());
        assertTrue(sender.submit("/" + "x".repeat(32_768)).getNow(null).output().contains("32767"));
        assertTrue(sender.submit("x\n".repeat(17)).getNow(null).output().contains("16 lines"));
        CompletableFuture<ChatResult> muted = sender.submit("hi");
        obstacle = "chat is off";
        tick(1);
        assertEquals(new ChatResult(false, "chat is off"), muted.getNow(null));
        assertEquals(List.of(), said);
    }

    @Test
    void linesThatAStalledServerCannotTakeAreGivenUp() {
        link.receive(Frames.encode("[" + Json.message("status", "tick", 1) + "]"));
        CompletableFuture<ChatResult> result = sender.submit("x\n".repeat(5));
        for (int tick = 0; tick < 1000; tick++) {
            sender.tick(false, false);
        }
        assertEquals(4, said.size());
        assertFalse(result.getNow(null).ok());
    }

    @Test
    void leavingAnswersAllAndSendsNothingToTheNextWorld() {
        List<CompletableFuture<ChatResult>> results =
            List.of(sender.submit("/list"), sender.submit("secret"), sender.submit("/agent come"));
        tick(1);
        sender.leave();
        link.leave();
        tick(50);
        assertEquals(List.of("command list"), said);
        results.forEach(result -> assertEquals(ChatSender.LEFT, result.getNow(null)));
    }
}
