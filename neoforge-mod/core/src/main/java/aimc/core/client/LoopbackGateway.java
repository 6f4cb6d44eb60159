package aimc.core.client;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.logging.Level;
import java.util.logging.Logger;
import py4j.CallbackClient;
import py4j.Gateway;
import py4j.GatewayConnection;
import py4j.Protocol;

/**
 * A py4j server on loopback, for the holder of its token. It accepts and authenticates for itself, as py4j's own server
 * lets a stranger hold a thread for ever.
 */
public sealed class LoopbackGateway implements AutoCloseable permits HostGateway {
    private static final int MAX_CONNECTIONS = 32;
    private static final int GREETING_TIMEOUT_MS = 2000;
    /** py4j logs each closed connection as a warning. Held here, or the logger and its level would be collected. */
    private static final Logger PY4J_LOG = Logger.getLogger("py4j");

    interface Connector {
        GatewayConnection connect(Gateway gateway, Socket socket) throws IOException;
    }

    private final Connector connector;
    private final ServerSocket listener;
    private final String token;
    private final Gateway gateway;
    private final Set<Socket> sockets = ConcurrentHashMap.newKeySet();

    LoopbackGateway(Function<CallbackClient, Gateway> kind, Connector connector) throws IOException {
        this.connector = connector;
        PY4J_LOG.setLevel(Level.SEVERE);
        byte[] secret = new byte[24];
        new SecureRandom().nextBytes(secret);
        token = HexFormat.of().formatHex(secret);
        // py4j needs one, and a live one would keep the JVM from exiting.
        CallbackClient noCallbacks = new CallbackClient(0);
        noCallbacks.shutdown();
        gateway = kind.apply(noCallbacks);
        gateway.startup();
        listener = new ServerSocket(0, MAX_CONNECTIONS, InetAddress.getByAddress(new byte[] {127, 0, 0, 1}));
        startDaemon("aimc-gateway", this::accept);
    }

    public int port() {
        return listener.getLocalPort();
    }

    public String token() {
        return token;
    }

    @Override
    public void close() throws IOException {
        listener.close();
        for (Socket socket : sockets) {
            socket.close();
        }
    }

    private void accept() {
        while (!listener.isClosed()) {
            try {
                Socket socket = listener.accept();
                if (sockets.size() >= MAX_CONNECTIONS) {
                    socket.close();
                } else {
                    sockets.add(socket);
                    startDaemon("aimc-gateway-connection", () -> serve(socket));
                }
            } catch (IOException e) {
                PY4J_LOG.log(listener.isClosed() ? Level.FINE : Level.SEVERE, "could not accept a host", e);
            }
        }
    }

    private void serve(Socket socket) {
        try (socket) {
            // Without it, a reply of over 8 KB stalls for 44 ms.
            socket.setTcpNoDelay(true);
            if (authenticate(socket)) {
                connector.connect(gateway, socket).run();
            }
        } catch (IOException e) {
            PY4J_LOG.log(Level.FINE, "a connection ended early", e);
        } finally {
            sockets.remove(socket);
        }
    }

    private boolean authenticate(Socket socket) throws IOException {
        byte[] expected = (Protocol.AUTH_COMMAND_NAME + "\n" + token + "\n").getBytes(StandardCharsets.UTF_8);
        long deadline = System.nanoTime() + TimeUnit.MILLISECONDS.toNanos(GREETING_TIMEOUT_MS);
        ByteArrayOutputStream greeting = new ByteArrayOutputStream();
        for (int lines = 0; lines < 2 && greeting.size() < expected.length;) {
            // A socket's timeout is for each read, and 0 is none.
            long left = TimeUnit.NANOSECONDS.toMillis(deadline - System.nanoTime());
            socket.setSoTimeout((int) Math.max(1, left));
            int next = socket.getInputStream().read();
            greeting.write(next);
            lines += next == '\n' ? 1 : 0;
        }
        boolean known = MessageDigest.isEqual(expected, greeting.toByteArray());
        String answer = known ? Protocol.getOutputVoidCommand() : Protocol.getOutputErrorCommand("wrong token");
        socket.getOutputStream().write(answer.getBytes(StandardCharsets.UTF_8));
        socket.setSoTimeout(0);
        return known;
    }

    private static void startDaemon(String name, Runnable work) {
        Thread thread = new Thread(work, name);
        thread.setDaemon(true);
        // py4j looks classes up there.
        thread.setContextClassLoader(LoopbackGateway.class.getClassLoader());
        thread.start();
    }
}
