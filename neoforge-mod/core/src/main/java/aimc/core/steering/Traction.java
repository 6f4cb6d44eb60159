package aimc.core.steering;

import aimc.core.perception.Surroundings;
import aimc.core.port.Motion;

/**
 * How a body responds to input where it now is.
 *
 * @param push the most speed that one tick's input adds
 * @param drag the share of its speed that it keeps after a tick
 */
record Traction(double push, double drag) {
    static final double SPRINT_FACTOR = 1.3;
    private static final double INPUT = 0.98;
    static final Traction AIR = new Traction(0.02 * INPUT, 0.91);
    static final Traction SPRINTING_IN_AIR = new Traction(0.026 * INPUT, 0.91);
    private static final Traction WATER = new Traction(0.02 * INPUT, 0.8);
    private static final Traction LAVA = new Traction(0.02 * INPUT, 0.5);

    static Traction of(Surroundings around, Motion motion, double speed, boolean sprint) {
        if (motion.inWater() || motion.inLava()) {
            return motion.inWater() ? WATER : LAVA;
        }
        if (!motion.onGround()) {
            return sprint ? SPRINTING_IN_AIR : AIR;
        }
        double friction = around.facts(motion.position().plus(0, -0.500001, 0).cell()).friction();
        double push = 0.1 * speed * (sprint ? SPRINT_FACTOR : 1) * 0.216 / (friction * friction * friction);
        return new Traction(push * INPUT, friction * 0.91);
    }

    /** The longest move this tick after which the body can still stop within {@code runway}. */
    double safeStep(double runway) {
        // A move followed by n ticks of braking covers step * reach - loss. The tightest n decides.
        double step = runway;
        double reach = 1;
        double loss = 0;
        for (int n = 0; n < 40; n++) {
            loss += push * reach;
            reach = 1 + reach * drag;
            double limit = (runway + loss) / reach;
            if (limit >= step) {
                break;
            }
            step = limit;
        }
        return step;
    }
}
