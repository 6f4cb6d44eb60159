package aimc.contract;

import aimc.core.geometry.Pos;
import aimc.core.geometry.Vec;
import aimc.core.port.Game;
import aimc.core.port.Hooks;
import java.util.List;
import java.util.UUID;

/** What a case needs of a game besides its port. The sandbox and the adapter each have one, made anew for each case. */
public interface Stage {
    /** For a failure's message: "the sandbox" or "the game". */
    String name();

    Game game();

    /** A cell of air in the overworld, in the middle of a stone floor that reaches 4 blocks each way. */
    Pos origin();

    /** The listener hears the game in place of the core, until the result is run. */
    Runnable listen(Hooks listener);

    /** Runs a vanilla command, given without its slash, as the console. It throws if the command fails. */
    void command(String line);

    /** Adds a player in survival mode. */
    UUID join(String name);

    void leave(UUID player);

    /** Has a player place a block on top of the cell below. */
    void placeInPerson(UUID player, String block, Pos pos);

    /** Has a mob try to spawn as those of the wild do, by the game's last check of its place. */
    void spawnNaturally(String type, Vec feet);

    /** Gives a crop a random tick. A test server gives none by itself. */
    void randomTick(Pos pos);

    /** Sends a frame from a player's client. */
    void sendToServer(UUID player, byte[] frame);

    List<byte[]> framesSentTo(UUID player);

    List<String> chatShownTo(UUID player);

    List<String> serverLog();
}
