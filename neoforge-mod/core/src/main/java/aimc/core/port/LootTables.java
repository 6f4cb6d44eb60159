package aimc.core.port;

import aimc.core.content.MobType;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** What things drop. The game's tables cannot be read, only rolled, so a call may be slow, or throw a Refusal. */
public interface LootTables {
    /**
     * The mean count of each item that a block drops, over at most that many rolls.
     *
     * @param tool the item in hand, or null for an ordinary correct tool
     */
    Map<String, Double> blockDrops(int state, String tool, int rolls);

    /** The ids of the entity types that may be mobs. */
    List<String> livingTypes();

    /** Empty if that type turns out to be no mob. */
    Optional<MobType> mob(String type, int rolls);
}
