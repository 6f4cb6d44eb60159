package aimc.sandbox.session;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.function.UnaryOperator;

/** The game's remote console, on loopback, with the game's faults. */
final class RconServer {
    private static final int READ_SIZE = 1460;
    private static final int PIECE = 4096;
    private static final int HEADER = 12;
    private static final int REPLY = 0;
    private static final int COMMAND = 2;
    private static final int LOGIN_REPLY = 2;
    private static final int LOGIN = 3;

    private final ServerSocket listener;
    private final String password;
    private final UnaryOperator<String> console;

    /** {@code console} runs a command, on any thread, and gives its output. */
    RconServer(int port, String password, UnaryOperator<String> console) {
        this.password = password;
        this.console = console;
        try {
            listener = new ServerSocket(port, 0, InetAddress.getByAddress(new byte[] {127, 0, 0, 1}));
        } catch (IOException e) {
            throw new IllegalArgumentException("cannot answer RCON on port " + port + " (" + e.getMessage()
                + "); set MC_RCON_PORT to another, or to 0 for a free one", e);
        }
        start(this::accept);
    }

    int port() {
        return listener.getLocalPort();
    }

    private static void start(Runnable work) {
        Thread thread = new Thread(work, "aimc-rcon");
        thread.setDaemon(true);
        thread.start();
    }

    private void accept() {
        try {
            while (true) {
                Socket socket = listener.accept();
                start(() -> serve(socket));
            }
        } catch (IOException e) {
            System.err.println("RCON has stopped: " + e.getMessage());
        }
    }

    private void serve(Socket socket) {
        try (socket) {
            OutputStream out = socket.getOutputStream();
            boolean known = false;
            for (ByteBuffer packet = read(socket); packet != null; packet = read(socket)) {
                int id = packet.getInt(4);
                int type = packet.getInt(8);
                String text = new String(packet.array(), HEADER, packet.limit() - HEADER - 1, StandardCharsets.UTF_8)
                    .split("\0", 2)[0];
                known = type == LOGIN ? text.equals(password) : known;
                if (type == LOGIN || type == COMMAND && !known) {
                    send(out, known ? id : -1, LOGIN_REPLY, "");
                } else if (type == COMMAND) {
                    reply(out, id, console.apply(text));
                } else {
                    reply(out, id, "Unknown request " + Integer.toHexString(type));
                }
            }
        } catch (IOException e) {
            System.err.println("an RCON connection was lost: " + e.getMessage());
        }
    }

    /** Null, to hang up, unless a single read gives exactly one packet. */
    private static ByteBuffer read(Socket socket) throws IOException {
        byte[] bytes = new byte[READ_SIZE];
        int size = new BufferedInputStream(socket.getInputStream()).read(bytes);
        ByteBuffer packet = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
        return size > HEADER && packet.getInt(0) == size - 4 ? packet.limit(size) : null;
    }

    /** NeoForge decodes each piece by itself, which spoils a character that straddles two. */
    private static void reply(OutputStream out, int id, String text) throws IOException {
        byte[] whole = text.getBytes(StandardCharsets.UTF_8);
        for (int start = 0; start == 0 || start < whole.length; start += PIECE) {
            int size = Math.min(PIECE, whole.length - start);
            send(out, id, REPLY, new String(whole, start, size, StandardCharsets.UTF_8));
        }
    }

    private static void send(OutputStream out, int id, int type, String text) throws IOException {
        byte[] body = text.getBytes(StandardCharsets.UTF_8);
        ByteBuffer packet = ByteBuffer.allocate(HEADER + body.length + 2).order(ByteOrder.LITTLE_ENDIAN);
        out.write(packet.putInt(packet.capacity() - 4).putInt(id).putInt(type).put(body).array());
    }
}
