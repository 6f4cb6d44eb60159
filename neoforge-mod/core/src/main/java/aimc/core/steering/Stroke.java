package aimc.core.steering;

import aimc.core.content.Fluid;
import aimc.core.content.StateFacts;
import aimc.core.geometry.Vec;
import aimc.core.port.Input;
import aimc.core.port.Motion;

/** Sprint-swimming, which is twice as fast. As for a player, it can begin only with the head under water. */
final class Stroke {
    private static final double SPEED = 0.2;
    /** Above a waypoint in the top cell of water. Lying this high, a body has its eyes out and its feet in. */
    private static final double AT_THE_SURFACE = 0.68;
    /** A rise goes on for this many ticks' worth after the push ends. */
    private static final double COAST = 4;

    private Stroke() { }

    /** Whether there is room to duck under at this waypoint. */
    static boolean canDuck(Driver driver, Vec waypoint) {
        return isOpenWater(driver, waypoint) && isOpenWater(driver, waypoint.plus(0, -0.9, 0));
    }

    /** Sneaking, by which it sinks, would hold it back at the edge of a shelf. */
    static boolean isOnShelf(Driver driver, Vec direction) {
        Vec below = driver.motion().position().plus(0, -0.7, 0);
        return driver.motion().onGround()
            || !driver.around().hasRoom(below) && driver.around().hasRoom(below.plus(direction.times(0.4)));
    }

    static Input duck(Driver driver, Vec aim) {
        Vec gap = aim.minus(driver.motion().position());
        return new Input(gap.yaw(), 0, 1, 0, false, false, true);
    }

    static Input toward(Driver driver, Vec aim) {
        Motion motion = driver.motion();
        Vec wanted = aim.minus(motion.position()).flat().unit().times(SPEED);
        double level = aim.y() + (driver.around().facts(aim.plus(0, 1.5, 0).cell()).fluid() == Fluid.WATER ? 0.1
            : AT_THE_SURFACE);
        double rise = level - motion.position().y() - COAST * motion.velocity().y();
        float pitch = (float) -Math.max(-60, Math.min(30, 90 * rise));
        float yaw = wanted.minus(motion.velocity().flat().times(0.7)).yaw();
        return new Input(yaw, pitch, 1, 0, rise > 0.1, true, false);
    }

    private static boolean isOpenWater(Driver driver, Vec point) {
        StateFacts facts = driver.around().facts(point.cell());
        return facts.fluid() == Fluid.WATER && facts.fluidLevel() == 8 && facts.collision().isEmpty();
    }
}
