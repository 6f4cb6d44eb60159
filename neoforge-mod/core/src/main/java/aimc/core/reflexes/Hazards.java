package aimc.core.reflexes;

import aimc.core.content.Fluid;
import aimc.core.geometry.Box;
import aimc.core.geometry.Pos;
import aimc.core.geometry.Vec;
import aimc.core.port.Body;
import aimc.core.steps.Actor;
import aimc.core.wire.Reason;
import aimc.core.wire.Refusal;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;

/** Dangers that cannot wait for a round trip. Each halts the steps once, leaving the host free to lead the way out. */
public final class Hazards {
    private static final double LAVA_DISTANCE = 2.5;
    private static final int LOW_AIR = 80;
    private static final int SPARE_AIR = 20;

    private final Set<Pos> changes = new HashSet<>();
    private boolean shortOfAir;

    public void notice(Vec feet, Pos changed) {
        Vec gap = changed.centre().minus(feet);
        if (gap.flat().length() < LAVA_DISTANCE && gap.y() > -1 && gap.y() < 16) {
            changes.add(changed);
        }
    }

    public Optional<Refusal> check(Actor actor, boolean moving, int ticksToAir) {
        boolean wasShort = shortOfAir;
        shortOfAir = actor.body().air() < Math.max(LOW_AIR, ticksToAir + SPARE_AIR)
            || wasShort && actor.motion().eyesInWater();
        if (shortOfAir && !wasShort) {
            return Optional.of(new Refusal(Reason.NO_AIR, "it is running out of air"));
        }
        if (changes.isEmpty()) {
            return Optional.empty();
        }
        Optional<Refusal> danger = newLava(actor).or(() -> fallingBlock(actor, moving));
        changes.clear();
        return danger;
    }

    private Optional<Refusal> newLava(Actor actor) {
        double feet = actor.motion().position().y();
        return changes.stream().filter(pos -> pos.y() < feet + 4 && actor.known().facts(pos).fluid() == Fluid.LAVA)
            .findFirst().map(pos -> new Refusal(Reason.LAVA, "lava appeared at " + pos));
    }

    private Optional<Refusal> fallingBlock(Actor actor, boolean moving) {
        Box overhead = Box.standing(actor.motion().position(), Body.WIDTH, 16);
        // To halt a body that is on its way out from under one would bury it.
        return actor.view().entities(overhead.grown(1, 0, 1)).stream()
            .filter(entity -> entity.type().equals("minecraft:falling_block"))
            .filter(entity -> changes.contains(entity.position().plus(0, 0.5, 0).cell()))
            .filter(entity -> !moving || !entity.box().overlaps(overhead)).findFirst()
            .map(entity -> new Refusal(Reason.FALLING_BLOCK, "a block is falling at " + entity.position().cell()));
    }
}
