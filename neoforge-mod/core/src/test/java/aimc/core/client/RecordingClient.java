package aimc.core.client;

import aimc.core.content.Catalog;
import aimc.core.port.client.Client;
import aimc.core.wire.Frames;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;

/** A game client that keeps the frames that it is asked to send, and echoes chat. */
final class RecordingClient implements Client {
    final List<String> sent = new CopyOnWriteArrayList<>();

    /** A link to this client, in a world. */
    ClientLink link() {
        ClientLink link = new ClientLink(this, () -> { });
        link.join(new UUID(0, 1), "Steve", "home", new Catalog("{\"hash\":\"h\"}", "h"));
        return link;
    }

    @Override
    public void send(byte[] frame) {
        sent.add(Frames.decode(frame, Frames.FROM_SERVER, "client", "server"));
    }

    @Override
    public CompletableFuture<ChatResult> chat(String line) {
        return CompletableFuture.completedFuture(new ChatResult(true, line));
    }

    @Override
    public boolean openCommands() {
        return false;
    }
}
