package aimc.sandbox.entity;

import aimc.core.geometry.Vec;
import aimc.core.port.Hostility;
import aimc.sandbox.data.EntityType;

/** Throws a potion every three seconds, and stops to drink one when it needs to. */
final class Witch extends Monster {
    private static final int THROW_INTERVAL = 60;
    private static final int DRINK_TICKS = 32;
    private static final int DRUNK_TICKS = 3600;
    private static final float HEALING = 4;
    private static final float MAGIC_SHARE = 0.15f;

    private final Thrower thrower = new Thrower(this, THROW_INTERVAL);
    /** What the potion at its lips will do, or null. */
    private Runnable draught;
    private int untilDrunk;

    Witch(Habitat habitat, EntityType kind, Vec feet) {
        super(habitat, kind, feet, 0.25f, 16);
    }

    @Override
    Hostility.Style style() {
        return Hostility.Style.RANGED;
    }

    @Override
    float resist(float amount, String cause) {
        return cause.equals(Effects.POISON_DAMAGE) || cause.equals(Potion.HARM) ? amount * MAGIC_SHARE : amount;
    }

    @Override
    float damage() {
        return Potion.DAMAGE;
    }

    @Override
    void act(Agent prey, boolean seen) {
        if (draught == null) {
            draught = chooseDraught(prey);
            untilDrunk = DRINK_TICKS;
        } else if (untilDrunk-- <= 0) {
            draught.run();
            draught = null;
        }
        boolean due = thrower.isDue(prey, seen);
        if (draught != null) {
            drive(walker.input().yaw(), 0, 0, 0, false);
            wake();
        } else if (due) {
            Vec gap = prey.walker.eyes().plus(prey.mover.velocity().flat()).plus(0, -1.1, 0).minus(position());
            habitat.add(new Potion(this, walker.eyes().plus(0, -0.1, 0), aim(gap, 0.75, 8),
                chooseSplash(prey, gap.flat().length())));
        }
    }

    private Runnable chooseDraught(Agent prey) {
        if (walker.eyesInWater() && wants(Effect.WATER_BREATHING, 0.15f)) {
            return potionOf(Effect.WATER_BREATHING);
        } else if (isBurning() && wants(Effect.FIRE_RESISTANCE, 0.15f)) {
            return potionOf(Effect.FIRE_RESISTANCE);
        } else if (health() < maxHealth() && random.nextFloat() < 0.05f) {
            return () -> heal(HEALING);
        }
        return prey != null && distanceTo(prey) > 11 && wants(Effect.SPEED, 0.5f) ? potionOf(Effect.SPEED) : null;
    }

    private boolean wants(Effect effect, float chance) {
        return !effects().has(effect) && random.nextFloat() < chance;
    }

    private Runnable potionOf(Effect effect) {
        return () -> effects().add(new Effects.Dose(effect, 1, DRUNK_TICKS));
    }

    /** Null for harming. */
    private Effects.Dose chooseSplash(Agent prey, double distance) {
        Effects has = prey.effects();
        if (distance >= 8 && !has.has(Effect.SLOWNESS)) {
            return new Effects.Dose(Effect.SLOWNESS, 1, 1800);
        } else if (prey.health() >= 8 && !has.has(Effect.POISON)) {
            return new Effects.Dose(Effect.POISON, 1, 900);
        }
        boolean weakens = distance <= 3 && !has.has(Effect.WEAKNESS) && random.nextFloat() < 0.25f;
        return weakens ? new Effects.Dose(Effect.WEAKNESS, 1, 1800) : null;
    }
}
