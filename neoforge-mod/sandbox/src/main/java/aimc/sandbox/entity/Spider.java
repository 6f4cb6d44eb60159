package aimc.sandbox.entity;

import aimc.core.geometry.Vec;
import aimc.sandbox.data.EntityType;

/** A spider or a cave spider. It climbs walls and leaps, and starts no fight in bright light. */
final class Spider extends Monster {
    private static final float DAMAGE = 2;
    private static final int DAZZLING_LIGHT = 12;
    private static final int CALMING_ODDS = 200;
    private static final int LEAP_ODDS = 6;
    private static final double LEAP = 0.4;
    /** Light is dear to work out, and every sighting asks. */
    private static final int GLANCE_TICKS = 10;

    private final boolean venomous;
    private long glance = Long.MIN_VALUE;
    private boolean dazzled;

    Spider(Habitat habitat, EntityType kind, Vec feet) {
        super(habitat, kind, feet, 0.3f, 16);
        venomous = kind.id().equals("minecraft:cave_spider");
        walker.setEyeHeight(venomous ? 0.45 : 0.65);
        mover.moveLikeSpider();
    }

    @Override
    boolean isNeutral() {
        if (glance != habitat.dayTime() / GLANCE_TICKS) {
            glance = habitat.dayTime() / GLANCE_TICKS;
            dazzled = habitat.light().reaches(DAZZLING_LIGHT, walker.eyes().cell(), habitat.dayTime());
        }
        return dazzled;
    }

    @Override
    boolean isImmuneTo(Effect effect) {
        return effect == Effect.POISON;
    }

    @Override
    float damage() {
        return DAMAGE;
    }

    @Override
    void act(Agent prey, boolean seen) {
        if (prey == null) {
            return;
        }
        if (random.nextInt(CALMING_ODDS) == 0 && isNeutral()) {
            loseInterest();
            return;
        }
        if (distanceTo(prey) >= 2 && distanceTo(prey) <= 4 && mover.onGround() && random.nextInt(LEAP_ODDS) == 0) {
            Vec way = prey.position().minus(position()).flat().unit();
            mover.setVelocity(way.times(LEAP).plus(mover.velocity().flat().times(0.2)).plus(0, LEAP, 0));
        }
        if (melee(prey, seen) && venomous && habitat.difficulty() != Difficulty.EASY) {
            prey.effects().add(new Effects.Dose(Effect.POISON, 1, habitat.difficulty() == Difficulty.HARD ? 300 : 140));
        }
    }

    /** Where its path ends it goes straight on, and so up whatever is in the way. */
    @Override
    void pursue(Agent prey) {
        if (!headFor(prey.position(), 1)) {
            headStraightFor(prey.position(), 1);
        }
    }
}
