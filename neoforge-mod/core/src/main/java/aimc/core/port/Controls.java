package aimc.core.port;

import aimc.core.port.client.Client;
import java.util.List;
import java.util.UUID;
import java.util.function.Consumer;

/** What players do to agents in person, rather than through a host. The game calls it on the server's thread. */
public interface Controls {
    /** What the game is to do after a right-click. */
    enum Response { NOTHING, OPEN_INVENTORY }

    /** {@code options} would each replace the text from {@code start} onward. */
    record Completion(int start, List<String> options) { }

    /**
     * Runs the text after {@code /agent}. The answer comes exactly once, at once or when the host has given it, and
     * its output is plain text that may have several lines.
     */
    void command(Caller caller, String line, Consumer<Client.ChatResult> answer);

    /** Completes the text after {@code /agent }. */
    Completion complete(Caller caller, String line);

    /** A right-click with the main hand, by anyone who is not a spectator. */
    Response rightClick(Body body, Player player, boolean holding, boolean sneaking);

    /** Whether a player may have its inventory open. Ask on every tick that it is. */
    boolean mayOpen(Body body, Player player);

    /** Whether harm that this player caused, by hand, arrow, potion or explosion, counts. */
    boolean mayHurt(Body body, UUID player);
}
