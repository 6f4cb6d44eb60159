package aimc.sandbox.entity;

import aimc.core.geometry.Vec;
import aimc.core.port.Input;
import java.util.Random;

/** An arrow or a trident in flight. The id of each is also that of its damage. */
final class Arrow extends Projectile {
    static final String TYPE = "minecraft:arrow";
    static final String TRIDENT = "minecraft:trident";
    static final double SPEED = 1.6;
    static final float TRIDENT_DAMAGE = 8;
    /** How far a shot strays for each point of inaccuracy. A player has one point. */
    static final double SPREAD = 0.0172275;
    private static final double BOW_SPEED = 3;


    private final double power;
    private final Effects.Dose tip;

    private Arrow(String type, Living shooter, Vec from, Vec velocity, double power, Effects.Dose tip) {
        super(type, shooter, from, velocity, type.equals(TRIDENT) ? 0.99 : 0.6);
        this.power = power;
        this.tip = tip;
    }

    /** Its damage is {@code power} times its speed. {@code tip} is null for a plain one. */
    static Arrow shot(Living archer, Vec from, Vec velocity, double power, Effects.Dose tip) {
        return new Arrow(TYPE, archer, from, velocity, power, tip);
    }

    /** Along an agent's gaze. {@code draw} is from 0 to 1, and a full draw does up to two thirds more damage. */
    static Arrow loosed(Agent archer, double draw) {
        Random random = archer.habitat.grid().random();
        Input look = archer.walker.input();
        Vec scatter = new Vec(random.nextDouble() - random.nextDouble(), random.nextDouble() - random.nextDouble(),
            random.nextDouble() - random.nextDouble()).times(SPREAD);
        Vec velocity = Vec.along(look.yaw(), look.pitch()).plus(scatter).times(BOW_SPEED * draw);
        double bonus = draw == 1 ? random.nextInt(5) / BOW_SPEED : 0;
        return shot(archer, archer.walker.eyes().plus(0, -0.1, 0), velocity, 2 + bonus, null);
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
