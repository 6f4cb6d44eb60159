package aimc.sandbox.session;

import java.util.ArrayDeque;
import java.util.Deque;

/** Stands between clients and server, and holds each frame back for its share of the latency. */
final class Network {
    private static final int TICK_MS = 50;

    private record Delivery(long due, Runnable arrive) { }

    private final int ticksUp;
    private final int ticksDown;
    private final Deque<Delivery> up = new ArrayDeque<>();
    private final Deque<Delivery> down = new ArrayDeque<>();
    private long now;

    /** The round trip is rounded up to whole ticks. */
    Network(int latencyMs) {
        int ticks = (latencyMs + TICK_MS - 1) / TICK_MS;
        ticksDown = ticks / 2;
        ticksUp = ticks - ticksDown;
    }

    void toServer(Runnable arrive) {
        up.add(new Delivery(now + ticksUp, arrive));
    }

    void toClient(Runnable arrive) {
        down.add(new Delivery(now + ticksDown, arrive));
    }

    boolean isEmpty() {
        return up.isEmpty() && down.isEmpty();
    }

    void tick() {
        now++;
    }

    /** Hands over what is due, and says whether there was any. */
    boolean deliver() {
        boolean reachedServer = deliver(up);
        return deliver(down) || reachedServer;
    }

    private boolean deliver(Deque<Delivery> line) {
        boolean any = false;
        while (!line.isEmpty() && line.peek().due() <= now) {
            line.remove().arrive().run();
            any = true;
        }
        return any;
    }
}
