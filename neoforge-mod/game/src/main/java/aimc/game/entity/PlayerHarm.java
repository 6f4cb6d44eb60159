package aimc.game.entity;

import aimc.core.port.Controls.Harm;
import java.util.UUID;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.entity.OwnableEntity;
import net.minecraft.world.entity.TraceableEntity;
import net.minecraft.world.entity.player.Player;
import net.neoforged.neoforge.event.entity.living.LivingChangeTargetEvent;
import net.neoforged.neoforge.event.entity.player.SweepAttackEvent;

/** Which player is behind some harm to an agent, and in what way. */
public record PlayerHarm(UUID player, Harm kind) {
    /** Null unless the cause is a player, or their projectile, cloud or pet. */
    static PlayerHarm by(Entity cause) {
        Entity behind = cause instanceof TraceableEntity thrown ? thrown.getOwner() : cause;
        if (behind instanceof OwnableEntity pet && pet.getOwnerUUID() != null) {
            return new PlayerHarm(pet.getOwnerUUID(), Harm.PET);
        }
        return behind instanceof Player ? new PlayerHarm(behind.getUUID(), Harm.DIRECT) : null;
    }

    /** A sweep has the same damage source as the blow itself, so the bystanders are told of it beforehand. */
    public static void noteSweep(SweepAttackEvent event) {
        Player player = event.getEntity();
        if (event.isSweeping() && !player.level().isClientSide()) {
            player.level().getEntitiesOfClass(AgentEntity.class,
                    player.getWeaponItem().getSweepHitBox(player, event.getTarget()),
                    agent -> agent != event.getTarget())
                .forEach(agent -> agent.expectSweep(player));
        }
    }

    /** A wolf goes for whatever its owner hits, and would never give up on what it cannot hurt. */
    public static void callOffPet(LivingChangeTargetEvent event) {
        if (event.getNewAboutToBeSetTarget() instanceof AgentEntity agent && agent.isSparedBy(event.getEntity())) {
            event.setCanceled(true);
        }
    }
}
