package aimc.sandbox.entity;

import aimc.core.geometry.Vec;

/** A witch's splash potion. Neither armour nor a shield helps against it. */
final class Potion extends Projectile {
    static final String HARM = "minecraft:indirect_magic";
    static final int DAMAGE = 6;

    private static final double SPLASH = 4;
    private static final int SHORTEST_TICKS = 20;

    private final Effects.Dose dose;

    /** {@code dose} is null for a potion of harming. */
    Potion(Monster witch, Vec from, Vec velocity, Effects.Dose dose) {
        super("minecraft:potion", witch, from, velocity, 0.8);
        this.dose = dose;
    }

    @Override
    void land(Entity victim, Vec finalVelocity) {
        for (Entity entity : shooter.habitat.within(box().grown(SPLASH, 2, SPLASH))) {
            double share = entity == victim ? 1 : 1 - entity.position().distance(position()) / SPLASH;
            if (share > 0 && entity instanceof Living living) {
                splash(living, share);
            }
        }
    }

    private void splash(Living living, double share) {
        if (dose != null) {
            int ticks = (int) Math.round(share * dose.ticks());
            if (ticks > SHORTEST_TICKS) {
                living.effects().add(new Effects.Dose(dose.effect(), dose.level(), ticks));
            }
        } else if (living instanceof Monster monster && monster.isUndead()) {
            monster.heal(Math.round(share * 4));
        } else if (living != shooter) {
            living.strike(Math.round(share * DAMAGE), HARM, living.position().minus(position()), shooter);
        }
    }
}
