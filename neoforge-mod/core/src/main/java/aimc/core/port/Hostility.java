package aimc.core.port;

import java.util.UUID;

/**
 * How a mob fights, and whom.
 *
 * @param neutral it leaves alone those who leave it alone
 * @param target whom it is after, or null
 * @param monster false for a wolf, a bee, a golem or the like, which is a threat only while it is after an agent
 */
public record Hostility(Style style, boolean neutral, UUID target, boolean monster, Attack attack) {
    /** {@code PRIMED} is an explosive one whose fuse is burning. */
    public enum Style { MELEE, RANGED, EXPLOSIVE, PRIMED }

    public Hostility(Style style, boolean neutral, UUID target) {
        this(style, neutral, target, true, Attack.NONE);
    }

    /** Of a mob that is no monster, but is after that agent. */
    public static Hostility provoked(Style style, UUID agent) {
        return new Hostility(style, true, agent, false, Attack.NONE);
    }

    public Hostility with(Attack itsAttack) {
        return new Hostility(style, neutral, target, monster, itsAttack);
    }
}
