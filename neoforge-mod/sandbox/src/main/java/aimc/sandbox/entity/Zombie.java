package aimc.sandbox.entity;

import aimc.core.geometry.Vec;
import aimc.sandbox.data.EntityType;

/** A zombie, a zombie villager or a husk. It walks up to its prey, and strikes once a second. */
class Zombie extends Monster {
    private static final float DAMAGE = 3;
    private static final float SPEED = 0.23f;
    private static final double BABY_EYE_HEIGHT = 0.93;

    private final boolean baby;

    Zombie(Habitat habitat, EntityType kind, Vec feet, boolean baby) {
        super(habitat, baby ? kind.halved() : kind, feet, baby ? SPEED * 1.5f : SPEED, 35);
        this.baby = baby;
        if (baby) {
            walker.setEyeHeight(BABY_EYE_HEIGHT);
        }
    }

    @Override
    public final boolean isBaby() {
        return baby;
    }

    @Override
    final boolean isUndead() {
        return true;
    }

    @Override
    final boolean burnsInSunlight() {
        return !type().equals("minecraft:husk");
    }

    @Override
    final boolean callsForHelp() {
        return true;
    }

    @Override
    final int naturalArmour() {
        return 2;
    }

    @Override
    Outfit rollOutfit() {
        Outfit armour = Outfit.roll(habitat.difficulty(), random);
        boolean armed = random.nextFloat() < (habitat.difficulty() == Difficulty.HARD ? 0.05f : 0.01f);
        return armed ? armour.holding(random.nextInt(3) == 0 ? "iron_sword" : "iron_shovel") : armour;
    }

    @Override
    float damage() {
        return DAMAGE + outfit().extraDamage(habitat.data());
    }

    @Override
    void act(Agent prey, boolean seen) {
        if (prey != null && melee(prey, seen) && isBurning() && outfit().weapon().isEmpty()) {
            float regional = habitat.difficulty().regional(isWild());
            if (random.nextFloat() < 0.3f * regional) {
                prey.mover.ignite(40 * (int) regional);
            }
        }
    }
}
