package aimc.core.combat;

import aimc.core.geometry.Vec;
import aimc.core.port.Body;
import aimc.core.port.Hostility;
import aimc.core.port.Sighting;
import aimc.core.steps.Actor;
import aimc.core.steps.SafeGround;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Where to step in a fight: it tries each direction, and takes the best that has safe ground. */
record CombatMovement(Actor actor, List<Sighting> foes) {
    private static final int DIRECTIONS = 16;
    private static final double LOOK_AHEAD = 3;
    private static final double NEXT_STEP = 0.3;
    /** A creeper lights its fuse at 3 blocks, and a zombie reaches up to 2. */
    private static final double CREEPER_GAP = 3.2;
    private static final double MELEE_GAP = 2.8;

    /** Keeps the target at the end of its reach, and stays out of everyone else's. */
    Vec duel(Sighting target) {
        boolean ready = actor.body().attackCharge() >= 1;
        double reach = AttackStep.reach(actor);
        double wanted = target.hostility().style() == Hostility.Style.RANGED ? reach - 1 : ready ? reach : reach + 0.8;
        Vec feet = actor.motion().position();
        boolean pressed = isPressed();
        Brinks brinks = new Brinks(actor);
        Vec aim = best(end -> {
            Vec next = nextStep(end);
            return Math.abs(gap(next, target) - wanted) + 3 * crowding(next) + 1.5 * brinks.nearness(next)
                - (pressed ? 0.1 * end.distance(feet) : 0);
        });
        // It has no use for a run-up, which would carry it into the target's reach.
        double stride = Math.min(aim.minus(feet).flat().length(), Math.abs(gap(feet, target) - wanted) + NEXT_STEP
            + brinks.nearness(feet));
        return pressed ? aim : feet.plus(aim.minus(feet).flat().unit().times(stride));
    }

    /** Whether something is about to reach it. */
    boolean isPressed() {
        return crowding(actor.motion().position()) > 0;
    }

    private Vec best(ToDoubleFunction<Vec> cost) {
        SafeGround safeGround = new SafeGround(actor, false);
        Vec feet = actor.motion().position();
        Stream<Vec> ends = IntStream.range(0, DIRECTIONS).mapToDouble(turn -> 2 * Math.PI * turn / DIRECTIONS)
            .mapToObj(angle -> feet.plus(new Vec(StrictMath.cos(angle), 0, StrictMath.sin(angle)).times(LOOK_AHEAD)))
            .map(safeGround::toward).filter(end -> end.minus(feet).flat().length() > NEXT_STEP);
        return Stream.concat(Stream.of(feet), ends).min(Comparator.comparingDouble(cost)).orElseThrow();
    }

    private Vec nextStep(Vec end) {
        Vec feet = actor.motion().position();
        return feet.plus(end.minus(feet).flat().unit().times(NEXT_STEP));
    }

    private double crowding(Vec feet) {
        return foes.stream().mapToDouble(foe -> Math.max(0, switch (foe.hostility().style()) {
            case MELEE -> MELEE_GAP;
            case RANGED -> 0;
            case EXPLOSIVE, PRIMED -> CREEPER_GAP;
        } - gap(feet, foe))).sum();
    }

    /** As between the middles of two bodies of its own width. Height counts once it is more than a jump. */
    static double gap(Vec feet, Sighting foe) {
        Vec way = foe.position().minus(feet);
        double bulk = (foe.box().x1() - foe.box().x0() - Body.WIDTH) / 2;
        return Math.max(0, Math.hypot(way.flat().length(), Math.max(0, Math.abs(way.y()) - 1.3)) - bulk);
    }
}
