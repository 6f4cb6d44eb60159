package aimc.game.world;

import aimc.core.port.LivestockStatus;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.entity.Mob;
import net.minecraft.world.entity.NeutralMob;
import net.minecraft.world.entity.OwnableEntity;
import net.minecraft.world.entity.Saddleable;
import net.minecraft.world.entity.ai.attributes.Attributes;
import net.minecraft.world.entity.animal.Animal;
import net.minecraft.world.entity.animal.Bucketable;
import net.minecraft.world.entity.animal.Pig;
import net.minecraft.world.entity.animal.Pufferfish;
import net.minecraft.world.entity.animal.Sheep;
import net.minecraft.world.entity.animal.WaterAnimal;
import net.minecraft.world.entity.monster.Enemy;

/** Which animals may be hunted. It goes by class and behaviour, so that modded ones work. */
final class Animals {
    private Animals() { }

    /** Null for what is not livestock. */
    static LivestockStatus livestockStatus(Entity entity) {
        if (!(entity instanceof Mob mob) || !isLivestock(mob)) {
            return null;
        }
        boolean tamed = mob instanceof Saddleable mount && mount.isSaddled()
            || mob instanceof Bucketable fish && fish.fromBucket()
            || mob instanceof Animal fed && (fed.getLoveCause() != null || fed.isInLove() || fed.getAge() > 0);
        return mob.hasCustomName() ? LivestockStatus.NAMED
            : tamed ? LivestockStatus.TAMED
            : mob.isLeashed() ? LivestockStatus.LEASHED
            : mob.isVehicle() || mob.isPassenger() ? LivestockStatus.RIDDEN
            : mob.isBaby() ? LivestockStatus.BABY : LivestockStatus.FREE;
    }

    static String fleece(Entity entity) {
        return entity instanceof Sheep sheep && sheep.readyForShearing()
            ? "minecraft:" + sheep.getColor().getName() + "_wool" : "";
    }

    static boolean isLivestock(Mob mob) {
        boolean mount = mob instanceof Saddleable && !(mob instanceof Pig);
        return (mob instanceof Animal || mob instanceof WaterAnimal) && !(mob instanceof OwnableEntity) && !mount
            && !fights(mob);
    }

    /** A mob with no goals has a brain, which cannot be read. A rabbit has attack damage, but no goal that uses it. */
    private static boolean fights(Mob mob) {
        return mob instanceof Enemy || mob instanceof NeutralMob || mob instanceof Pufferfish
            || !mob.targetSelector.getAvailableGoals().isEmpty() || mob.goalSelector.getAvailableGoals().isEmpty()
                && mob.getAttributes().hasAttribute(Attributes.ATTACK_DAMAGE);
    }
}
