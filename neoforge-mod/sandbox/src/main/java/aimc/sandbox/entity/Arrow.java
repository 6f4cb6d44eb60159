package aimc.sandbox.entity;

import aimc.core.geometry.Vec;

/** An arrow or a trident in flight. The id of each is also that of its damage. */
final class Arrow extends Projectile {
    static final String TYPE = "minecraft:arrow";
    static final String TRIDENT = "minecraft:trident";
    static final double SPEED = 1.6;

    private static final double TRIDENT_DAMAGE = 8;

    private final double power;
    private final Effects.Dose tip;

    private Arrow(String type, Monster shooter, Vec from, Vec velocity, double power, Effects.Dose tip) {
        super(type, shooter, from, velocity, type.equals(TRIDENT) ? 0.99 : 0.6);
        this.power = power;
        this.tip = tip;
    }

    /** Its damage is {@code power} times its speed. {@code tip} is null for a plain one. */
    static Arrow shot(Monster archer, Vec from, Vec velocity, double power, Effects.Dose tip) {
        return new Arrow(TYPE, archer, from, velocity, power, tip);
    }

    static Arrow trident(Monster thrower, Vec from, Vec velocity) {
        return new Arrow(TRIDENT, thrower, from, velocity, TRIDENT_DAMAGE, null);
    }

    @Override
    void land(Entity victim, Vec finalVelocity) {
        float damage = (float) (type().equals(TRIDENT) ? power : Math.ceil(finalVelocity.length() * power));
        boolean harmed = victim != null && victim.strike(damage, type(), finalVelocity, shooter);
        if (harmed && tip != null && victim instanceof Living living) {
            living.effects().add(tip);
        }
    }
}
