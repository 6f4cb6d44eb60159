package aimc.core.port;

import aimc.core.geometry.Pos;
import aimc.core.geometry.Vec;
import java.util.List;
import java.util.UUID;

/** What the game tells the core, on the server's thread. */
public interface Hooks {
    /** Once a game tick, after entities have moved. Not while the game is paused or frozen. */
    void tick();

    /** A frame from a player's client. The player comes from the connection, never from the frame. */
    void receive(UUID player, byte[] frame);

    void playerLeft(UUID player);

    /** A hint that a cell changed. The game cannot report every change, so the core also looks for itself. */
    void blockChanged(DimensionAccess dimension, Pos pos);

    /** Asked before a mob spawns by itself in the wild, with its feet there. Spawners and eggs do not ask. */
    boolean refusesSpawn(DimensionAccess dimension, Vec feet);

    /** A saved agent came back with its chunk. */
    void bodyLoaded(Body body);

    /** An agent went away with its chunk, or another mod took it out of the world. */
    void bodyUnloaded(Body body);

    /** {@code cause} is a damage type's id, such as {@code minecraft:fall}. */
    void bodyDamaged(Body body, float amount, String cause);

    /** The game drops all of its items there, which are {@code drops}, and removes it. */
    void bodyDied(Body body, String cause, List<Stack> drops);

    /** {@code drops} is empty if they keep their items, or another mod takes care of those. */
    void playerDied(UUID player, DimensionAccess dimension, Vec place, String cause, List<Stack> drops);
}
