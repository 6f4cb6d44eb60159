package aimc.core.port;

import java.util.UUID;

/**
 * How a monster fights, and whom.
 *
 * @param neutral it leaves alone those who leave it alone
 * @param target whom it is after, or null
 */
public record Hostility(Style style, boolean neutral, UUID target) {
    /** {@code PRIMED} is an explosive one whose fuse is burning. */
    public enum Style { MELEE, RANGED, EXPLOSIVE, PRIMED }
}
