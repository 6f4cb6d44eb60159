package aimc.core.wire;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonParser;
import java.util.Collections;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(20)
class MessageLogTest {
    private final MessageLog log = new MessageLog();

    private void expect(long cursor, String answer) throws InterruptedException {
        assertEquals(JsonParser.parseString(answer), JsonParser.parseString(log.after(cursor, 0)));
    }

    @Test
    void anAnswerCanBeReadAgainUntilALaterCursorFreesIt() throws InterruptedException {
        log.add("1,2");
        log.add("3");
        expect(0, "{cursor: 2, lost: false, messages: [1, 2, 3]}");
        expect(0, "{cursor: 2, lost: false, messages: [1, 2, 3]}");
        expect(1, "{cursor: 2, lost: false, messages: [3]}");
        assertEquals(1, log.backlog());
        expect(0, "{cursor: 2, lost: true, messages: []}");
        expect(2, "{cursor: 2, lost: false, messages: []}");
    }

    @ParameterizedTest
    @ValueSource(longs = {-1, 2, Long.MAX_VALUE})
    void aCursorThatWasNeverGivenIsLostAndFreesNothing(long cursor) throws InterruptedException {
        log.add("1");
        expect(cursor, "{cursor: 1, lost: true, messages: []}");
        expect(0, "{cursor: 1, lost: false, messages: [1]}");
    }

    @Test
    void anOverflowLosesTheOldestAndTheRestComesInPieces() throws InterruptedException {
        Collections.nCopies(17, '"' + "x".repeat((1 << 20) - 2) + '"').forEach(log::add);
        expect(0, "{cursor: 17, lost: true, messages: []}");
        assertTrue(log.after(1, 0).startsWith("{\"cursor\":3,\"lost\":false"));
    }

    @Test
    void aWaitingPollWakesForAMessageAndLeavesItForTheNextHost() throws Exception {
        FutureTask<String> poll = new FutureTask<>(() -> log.after(0, 60_000));
        Thread thread = new Thread(poll);
        thread.start();
        while (thread.getState() != Thread.State.TIMED_WAITING) {
            Thread.sleep(1);
        }
        log.add("1");
        assertEquals("{\"cursor\":1,\"lost\":false,\"messages\":[1]}", poll.get());
        expect(0, poll.get());
    }
}
