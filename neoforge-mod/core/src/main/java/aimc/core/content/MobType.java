package aimc.core.content;

import java.util.Map;

/**
 * A kind of mob, as a grown one with nothing special about it.
 *
 * @param livestock an animal that may be hunted: it cannot be tamed, is no mount, and does not fight back
 * @param drops the mean count of each item, when a player kills it with no enchantment
 */
public record MobType(String id, float health, boolean hostile, boolean livestock, Map<String, Double> drops) { }
