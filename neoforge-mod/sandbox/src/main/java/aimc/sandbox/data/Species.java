package aimc.sandbox.data;

import aimc.core.port.Stack;
import java.util.List;
import java.util.Random;

/** A kind of mob, as the table stores it. Some of its loot drops only if a player, or an agent, made the kill. */
public record Species(String id, boolean hostile, boolean livestock, String[][][] drops, String[][][] playerDrops) {
    public List<Stack> rollDrops(boolean byPlayer, Random random) {
        return Drops.of(byPlayer ? playerDrops : drops).roll(random);
    }
}
