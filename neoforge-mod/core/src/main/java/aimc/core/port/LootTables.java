package aimc.core.port;

import java.util.List;
import java.util.Optional;

/** What things drop. The game's tables cannot be read, only rolled, so a call may be slow, or throw a Refusal. */
public interface LootTables {
    /** In place of a tool's id: a correct tool with Silk Touch. */
    String SILK_TOUCH = "minecraft:silk_touch";

    /** One thing's loot. */
    interface Table {
        /** Rolls it once. The stacks say only which item and how many. */
        List<Stack> roll();
    }

    /** A grown mob with nothing special about it, and what it drops when a player kills it with no enchantment. */
    record MobLoot(float health, boolean hostile, boolean livestock, Table drops) { }

    /** {@code tool} is the item in hand, {@link #SILK_TOUCH}, or null for an ordinary correct tool. */
    Table block(int state, String tool);

    /** One catch in open water, with a plain rod. */
    Table fishing();

    /** The ids of the entity types that may be mobs. */
    List<String> livingTypes();

    /** Empty if that type turns out to be no mob. */
    Optional<MobLoot> mob(String type);
}
