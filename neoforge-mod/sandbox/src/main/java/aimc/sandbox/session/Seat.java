package aimc.sandbox.session;

import aimc.core.client.ClientLink;
import aimc.core.client.HostGateway;
import aimc.core.port.Client;
import aimc.core.port.Player;
import aimc.core.wire.Json;
import com.google.gson.JsonObject;
import java.io.IOException;
import java.util.concurrent.CompletableFuture;

/** One player's client. Its host calls in on gateway threads, and the work is passed to the session's own. */
final class Seat implements Client {
    private final Session session;
    private final Player player;
    private final ClientLink link;
    private final HostGateway gateway;

    Seat(Session session, Player player) throws IOException {
        this.session = session;
        this.player = player;
        link = new ClientLink(this, session::wake);
        gateway = new HostGateway(link);
    }

    ClientLink link() {
        return link;
    }

    JsonObject describe() {
        return Json.object("name", player.name(), "port", gateway.port(), "token", gateway.token());
    }

    @Override
    public void send(byte[] frame) {
        session.submit(() -> session.toServer(player.id(), frame));
    }

    @Override
    public CompletableFuture<ChatResult> chat(String line) {
        CompletableFuture<ChatResult> result = new CompletableFuture<>();
        session.submit(() -> session.chat(player, line, result::complete));
        return result;
    }

    @Override
    public boolean openCommands() {
        return true;
    }
}
