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
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.logging.Level;
import java.util.logging.Logger;
import py4j.CallbackClient;
import py4j.Gateway;
import py4j.GatewayConnection;
import py4j.Protocol;
import py4j.Py4JException;
import py4j.ReturnObject;

/**
 * A py4j server on loopback that lets the holder of its token call {@link EntryPoint} and nothing else. It accepts and
 * authenticates for itself, as py4j's own server lets a stranger hold a thread for ever.
 */
public final class HostGateway implements AutoCloseable {
    private static final int MAX_CONNECTIONS = 32;
    private static final int GREETING_TIMEOUT_MS = 2000;
    /** py4j logs each closed connection as a warning. Held here, or the logger and its level would be collected. */
    private static final Logger PY4J_LOG = Logger.getLogger("py4j");

    private final ServerSocket listener;
    private final String token;
    private final Gateway gateway;
    private final Set<Socket> sockets = ConcurrentHashMap.newKeySet();

    public HostGateway(ClientLink link) throws IOException {
        PY4J_LOG.setLevel(Level.SEVERE);
        byte[] secret = new byte[24];
        new SecureRandom().nextBytes(secret);
        token = HexFormat.of().formatHex(secret);
        // py4j needs one, and a live one would keep the JVM from exiting.
        CallbackClient noCallbacks = new CallbackClient(0);
        noCallbacks.shutdown();
        gateway = new EntryPointOnly(new EntryPoint(link), noCallbacks);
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
                new CallsOnly(gateway, socket).run();
            }
        } catch (IOException e) {
            PY4J_LOG.log(Level.FINE, "a connection ended early", e);
        } finally {
            sockets.remove(socket);
        }
    }

    private boolean authenticate(Socket socket) throws IOException {
        byte[] expected = (Protocol.AUTH_COMMAND_NAME + "\n" + token + "\n").getBytes(StandardCharsets.UTF_8);
        socket.setSoTimeout(GREETING_TIMEOUT_MS);
        ByteArrayOutputStream greeting = new ByteArrayOutputStream();
        for (int lines = 0; lines < 2 && greeting.size() < expected.length;) {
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
        thread.start();
    }

    private static final class CallsOnly extends GatewayConnection {
        CallsOnly(Gateway gateway, Socket socket) throws IOException {
            super(gateway, socket);
            commands.keySet().retainAll(Set.of("c"));
        }
    }

    private static final class EntryPointOnly extends Gateway {
        EntryPointOnly(EntryPoint entryPoint, CallbackClient callbacks) {
            super(entryPoint, callbacks);
        }

        @Override
        public ReturnObject invoke(String method, String target, List<Object> arguments) {
            if (!Protocol.ENTRY_POINT_OBJECT_ID.equals(target) || !EntryPoint.METHODS.contains(method)) {
                throw new Py4JException("only the entry point's methods can be called");
            }
            return super.invoke(method, target, arguments);
        }

        @Override
        @SuppressWarnings("rawtypes")
        public Object createProxy(ClassLoader loader, Class[] interfaces, String id) {
            throw new Py4JException("callbacks are not allowed");
        }
    }
}
