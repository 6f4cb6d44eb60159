package aimc.core.client;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Speaks py4j's line protocol: an answer starts with "!y" for success and "!x" for an error. */
@Timeout(30)
class HostGatewayTest {
    private final RecordingClient client = new RecordingClient();
    private HostGateway gateway;
    private Socket socket;
    private BufferedReader in;

    @BeforeEach
    void connect() throws IOException {
        gateway = new HostGateway(client.link());
        socket = new Socket("127.0.0.1", gateway.port());
        socket.setSoTimeout(20_000);
        in = new BufferedReader(new InputStreamReader(socket.getInputStream(), StandardCharsets.UTF_8));
    }

    @AfterEach
    void close() throws IOException {
        socket.close();
        gateway.close();
    }

    /** Spaces part the lines. */
    private String ask(String lines) throws IOException {
        socket.getOutputStream().write((lines.replace(' ', '\n') + "\n").getBytes(StandardCharsets.UTF_8));
        return in.readLine();
    }

    private void logIn() throws IOException {
        assertEquals("!yv", ask("A " + gateway.token()));
    }

    @Test
    void theTokenOpensEachMethodOfTheEntryPoint() throws IOException {
        logIn();
        assertTrue(ask("c t hello i2 e").startsWith("!ys{\"cursor\":1,"));
        assertEquals("!ys{\"cursor\":1,\"lost\":false,\"messages\":[]}", ask("c t poll i1 i0 e"));
        assertEquals("!ys{\"hash\":\"h\"}", ask("c t catalog e"));
        assertEquals("!ys{\"ok\":true,\"output\":\"hi\"}", ask("c t chat shi e"));
        assertEquals("!ys{}", ask("c t send s[{}] i-1 e"));
        assertEquals(List.of("[{}]"), client.sent);
    }

    @ParameterizedTest
    @ValueSource(strings = {"A wrong", "A ", "A 000000000000000000000000000000000000000000000000", "c t"})
    void withoutTheTokenTheConnectionIsClosed(String greeting) throws IOException {
        assertEquals("!xswrong token", ask(greeting));
        assertNull(in.readLine());
    }

    @Test
    void aSilentStrangerAndOneWhoTricklesAreDropped() throws IOException {
        try (Socket slow = new Socket("127.0.0.1", gateway.port())) {
            byte[] greeting = ("A\n" + gateway.token()).getBytes(StandardCharsets.UTF_8);
            // No pause is long, so only a limit on the whole greeting can close it before the last byte.
            assertThrows(IOException.class, () -> {
                for (byte next : greeting) {
                    slow.getOutputStream().write(next);
                    Thread.sleep(200);
                }
            });
        }
        assertNull(in.readLine());
    }

    @ParameterizedTest
    @ValueSource(strings = {"c t getClass e", "c t toString e", "c z:java.lang.System nanoTime e", "c j hello i1 e",
        "c GATEWAY_SERVER getPort e", "i java.lang.Object e", "r u java.lang.System rj e", "f g t link e",
        "c t chat fp0;java.lang.Runnable e"})
    void nothingElseCanBeReached(String command) throws IOException {
        logIn();
        String answer = ask(command);
        assertTrue(answer == null || answer.startsWith("!x") || answer.startsWith("!z"), answer);
    }

    @Test
    void itsThreadsDoNotKeepTheGameFromExiting() throws IOException {
        Set<Thread> before = Thread.getAllStackTraces().keySet();
        try (HostGateway second = new HostGateway(client.link())) {
            assertNotEquals(gateway.token(), second.token());
            logIn();
            List<Thread> threads = Thread.getAllStackTraces().keySet().stream()
                .filter(thread -> !before.contains(thread) || thread.getName().startsWith("aimc-")).toList();
            assertTrue(threads.stream().anyMatch(thread -> thread.getName().equals("aimc-gateway-connection")));
            assertTrue(threads.stream().allMatch(Thread::isDaemon), threads.toString());
        }
    }

    @Test
    void closingItEndsItsConnections() throws IOException {
        logIn();
        gateway.close();
        assertNull(in.readLine());
    }
}
