package aimc.sandbox.entity;

import aimc.core.geometry.Vec;
import aimc.core.port.Body;
import aimc.core.port.Hostility;
import aimc.sandbox.data.EntityType;

/** A skeleton or a stray. It closes to bow range, circles its prey, and shoots every three seconds, or two on hard. */
final class Skeleton extends Monster {
    private static final double BOW_RANGE = 15;
    private static final float USUAL_DAMAGE = 4;
    private static final int DRAW_TICKS = 20;
    private static final int REST_TICKS = 40;
    private static final int STRAFE_TICKS = 20;
    private static final Effects.Dose STRAYS_TIP = new Effects.Dose(Effect.SLOWNESS, 1, 600);

    private int watched;
    private int untilShot = DRAW_TICKS;
    private boolean clockwise;
    private boolean backward;

    Skeleton(Habitat habitat, EntityType kind, Vec feet) {
        super(habitat, kind, feet, 0.25f, 16);
    }

    @Override
    Hostility.Style style() {
        return Hostility.Style.RANGED;
    }

    @Override
    boolean isUndead() {
        return true;
    }

    @Override
    Outfit rollOutfit() {
        return Outfit.roll(habitat.difficulty(), random).holding("bow");
    }

    @Override
    float damage() {
        return USUAL_DAMAGE;
    }

    @Override
    int windUp() {
        return Math.max(0, DRAW_TICKS - untilShot);
    }

    @Override
    void act(Agent prey, boolean seen) {
        watched = seen ? watched + 1 : 0;
        if (prey == null) {
            untilShot = DRAW_TICKS;
            return;
        }
        if (watched < STRAFE_TICKS || distanceTo(prey) > BOW_RANGE) {
            pursue(prey);
        } else {
            strafe(prey);
        }
        if (--untilShot <= 0 && seen) {
            untilShot = (habitat.difficulty() == Difficulty.HARD ? REST_TICKS / 2 : REST_TICKS) + DRAW_TICKS;
            shoot(prey);
        }
    }

    private void strafe(Agent prey) {
        if (watched % STRAFE_TICKS == 0) {
            clockwise ^= random.nextFloat() < 0.3;
            backward ^= random.nextFloat() < 0.3;
        }
        double share = Math.pow(distanceTo(prey) / BOW_RANGE, 2);
        backward = share < 0.25 || backward && share <= 0.75;
        drive(prey.position().minus(position()).yaw(), 0.25, backward ? -0.5f : 0.5f, clockwise ? 0.5f : -0.5f, false);
    }

    private void shoot(Agent prey) {
        Vec from = position().plus(0, 1.64, 0);
        Vec gap = prey.position().plus(0, Body.HEIGHT / 3, 0).minus(from);
        Vec velocity = aim(gap, Arrow.SPEED, habitat.difficulty().inaccuracy());
        double power = 2 + 0.11 * habitat.difficulty().ordinal() + scatter(0.57425);
        habitat.add(Arrow.shot(this, from, velocity, power, type().equals("minecraft:stray") ? STRAYS_TIP : null));
    }
}
