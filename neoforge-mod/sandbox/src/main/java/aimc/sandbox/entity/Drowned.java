package aimc.sandbox.entity;

import aimc.core.geometry.Vec;
import aimc.core.port.Body;
import aimc.core.port.Hostility;
import aimc.sandbox.data.EntityType;

/** A zombie that swims, and may throw a trident. By day it hunts only what is in water. */
final class Drowned extends Zombie {
    private static final int THROW_INTERVAL = 40;
    private static final double SWIM_PUSH = 0.0046;
    private static final double DIVE_PUSH = 0.023;
    private static final double SINKING = 0.008;
    private static final double SWIM_DRAG = 0.9;

    private final Thrower thrower = new Thrower(this, THROW_INTERVAL);
    private Agent chased;

    Drowned(Habitat habitat, EntityType kind, Vec feet, boolean baby) {
        super(habitat, kind, feet, baby);
    }

    @Override
    Hostility.Style style() {
        return outfit().weapon().item().equals(Arrow.TRIDENT) ? Hostility.Style.RANGED : Hostility.Style.MELEE;
    }

    @Override
    boolean wouldHunt(Agent agent) {
        return !habitat.isDay() || agent.mover.immersion().inWater();
    }

    @Override
    Outfit rollOutfit() {
        return random.nextFloat() >= 0.1f ? Outfit.NONE
            : Outfit.NONE.holding(random.nextInt(16) < 10 ? "trident" : "fishing_rod");
    }

    @Override
    float damage() {
        return style() == Hostility.Style.RANGED ? Arrow.TRIDENT_DAMAGE : super.damage();
    }

    @Override
    void act(Agent prey, boolean seen) {
        chased = null;
        if (style() == Hostility.Style.MELEE) {
            super.act(prey != null && wouldHunt(prey) ? prey : null, seen);
        } else if (thrower.isDue(prey, seen)) {
            Vec from = walker.eyes();
            Vec gap = prey.position().plus(0, Body.HEIGHT / 3, 0).minus(from);
            habitat.add(Arrow.trident(this, from, aim(gap, Arrow.SPEED, habitat.difficulty().inaccuracy())));
        }
    }

    @Override
    void pursue(Agent prey) {
        chased = prey;
        if (!swims()) {
            super.pursue(prey);
        }
    }

    @Override
    boolean floats() {
        return chased != null && mover.immersion().inWater();
    }

    /** At the surface it makes for prey on land as a walker does, and so climbs the bank. */
    private boolean swims() {
        return floats() && (walker.eyesInWater() || chased.mover.immersion().inWater());
    }

    @Override
    void step() {
        if (!swims()) {
            if (!mover.onGround() && !floats()) {
                push(new Vec(0, -SINKING, 0));
            }
            super.step();
            return;
        }
        Vec way = chased.position().minus(position()).unit();
        push(way.flat().unit().times(SWIM_PUSH).plus(0, mover.isBlocked() ? DIVE_PUSH : way.y() * DIVE_PUSH, 0));
        mover.move();
        mover.scaleVelocity(SWIM_DRAG, SWIM_DRAG, SWIM_DRAG);
    }
}
