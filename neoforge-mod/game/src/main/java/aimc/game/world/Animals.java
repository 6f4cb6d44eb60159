package aimc.game.world;

import net.minecraft.world.entity.Mob;
import net.minecraft.world.entity.NeutralMob;
import net.minecraft.world.entity.OwnableEntity;
import net.minecraft.world.entity.Saddleable;
import net.minecraft.world.entity.ai.attributes.Attributes;
import net.minecraft.world.entity.animal.Animal;
import net.minecraft.world.entity.animal.Pig;
import net.minecraft.world.entity.animal.Pufferfish;
import net.minecraft.world.entity.animal.WaterAnimal;
import net.minecraft.world.entity.monster.Enemy;

/** Which animals may be hunted. It goes by class and behaviour, so that modded ones work. */
final class Animals {
    private Animals() { }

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
