package aimc.core.port;

import aimc.core.port.client.Client;
import java.util.List;
import java.util.UUID;
import java.util.function.Consumer;

/** What players do to agents in person, rather than through a host. The game calls it on the server's thread. */
public interface Controls {
    /** What the game is to do after a right-click. */
    enum Response { NOTHING, OPEN_INVENTORY }

    /**
     * A right-click on an agent.
     *
     * @param holding there is something in the main hand
     * @param usable either hand has something that is used by holding the button, such as a shield, a bow or food
     */
    record RightClick(boolean holding, boolean usable, boolean sneaking) {
        /** Whether the player means to use their item, and the agent is just in the way. The client asks too. */
        public boolean isForItem() {
            return holding && usable && !sneaking;
        }
    }

    /** How a player harms an agent. {@code DIRECT} is by a blow aimed at it, an arrow, a potion or an explosion. */
    enum Harm { DIRECT, SWEEP, PET }

    /** {@code options} would each replace the text from {@code start} onward. */
    record Completion(int start, List<String> options) { }

    /**
     * Runs the text after {@code /agent}. The answer comes exactly once, at once or when the host has given it, and
     * its output is plain text that may have several lines.
     */
    void command(Caller caller, String line, Consumer<Client.ChatResult> answer);

    /** Completes the text after {@code /agent }. */
    Completion complete(Caller caller, String line);

    /** With the main hand, by anyone who is not a spectator. A button that is held down repeats it. */
    Response rightClick(Body body, Player player, RightClick click);

    /** A player has sent a line of chat, which no client has yet been told of. */
    void chatted(Player player);

    /** Whether a player may have its inventory open. Ask on every tick that it is. */
    boolean mayOpen(Body body, Player player);

    /** Whether harm that this player caused counts. A pet whose harm does not is also kept from trying. */
    boolean mayHurt(Body body, UUID player, Harm harm);
}
