package aimc.sandbox.entity;

import aimc.core.geometry.Vec;
import aimc.core.port.Body;
import aimc.core.port.Hostility;
import aimc.sandbox.data.EntityType;

/** Closes to bow range, circles its prey, and shoots every three seconds. */
final class Skeleton extends Monster {
    private static final double BOW_RANGE = 15;
    private static final int DRAW_TICKS = 20;
    private static final int REST_TICKS = 40;
    private static final int STRAFE_TICKS = 20;
    private static final double SPREAD = 0.0172275 * 6;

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
            untilShot = REST_TICKS + DRAW_TICKS;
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
        Vec aim = gap.plus(0, gap.flat().length() * 0.2, 0).unit().plus(scatter(SPREAD), scatter(SPREAD),
            scatter(SPREAD));
        habitat.add(new Arrow(habitat, this, from, aim.times(1.6), 2.22 + scatter(0.57425)));
    }

    private double scatter(double most) {
        return most * (random.nextDouble() - random.nextDouble());
    }
}
