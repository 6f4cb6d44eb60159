package aimc.game.world;

import net.minecraft.world.entity.Mob;
import net.neoforged.neoforge.event.entity.living.LivingChangeTargetEvent;
import net.neoforged.neoforge.event.tick.EntityTickEvent;

/** The harm that an agent does is credited to its fake player, who is in no level. Mobs are to blame the agent. */
public final class Grudges {
    private Grudges() { }

    /** No event comes between a mob's noting who hurt it and its next tick, in which it answers. */
    public static void beforeTick(EntityTickEvent.Pre event) {
        if (event.getEntity() instanceof Mob mob && mob.getLastHurtByMob() instanceof AgentFakePlayer player) {
            mob.setLastHurtByMob(player.agent());
        }
    }

    /** A zombie's reinforcements, for one, take their target straight from the damage. */
    public static void targeting(LivingChangeTargetEvent event) {
        if (event.getNewAboutToBeSetTarget() instanceof AgentFakePlayer player) {
            event.setNewAboutToBeSetTarget(player.agent().canBeSeenAsEnemy() ? player.agent() : null);
        }
    }
}
