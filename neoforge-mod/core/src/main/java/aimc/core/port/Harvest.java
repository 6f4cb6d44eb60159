package aimc.core.port;

import java.util.List;

/**
 * What came of breaking a block, or of crafting.
 *
 * @param gained drops that went into the inventory
 * @param spilled drops that did not fit, and lie at the block as dropped items
 */
public record Harvest(Verdict verdict, List<Stack> gained, List<Stack> spilled) { }
