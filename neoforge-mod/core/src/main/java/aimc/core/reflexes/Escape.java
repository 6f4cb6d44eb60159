package aimc.core.reflexes;

import aimc.core.content.Fluid;
import aimc.core.geometry.Pos;
import aimc.core.geometry.Vec;
import aimc.core.perception.Surroundings;
import aimc.core.port.Body;
import aimc.core.port.Motion;
import aimc.core.steps.Actor;
import aimc.core.steps.SafeGround;
import com.google.gson.JsonObject;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Gets a body out of lava, fire, a wall or water, by a straight dash to the nearest place that is better. */
final class Escape {
    private static final int RADIUS = 6;
    private static final int LAST_AIR = 60;
    private static final int DASH_TICKS = 80;
    private static final int SEARCH_INTERVAL = 10;
    private static final int CHOICES = 24;
    /** How far lava flows in the Overworld. */
    private static final int LAVA_SPREAD = 3;
    private static final List<Pos> NEAREST_FIRST = IntStream.range(0, 13 * 13 * 7)
        .mapToObj(i -> new Pos(i % 13 - RADIUS, i / 169 - 2, i / 13 % 13 - RADIUS))
        .sorted(Comparator.comparingInt(pos -> pos.x() * pos.x() + pos.y() * pos.y() + pos.z() * pos.z())).toList();

    private final Consumer<JsonObject> deeds;
    private final Burial burial;
    private Vec refuge;
    private int ticks;

    Escape(Consumer<JsonObject> deeds) {
        this.deeds = deeds;
        burial = new Burial(deeds);
    }

    /** Whether it took the body. {@code hurt} tells real harm from brushing past something harmful. */
    boolean tick(Actor actor, boolean hurt) {
        Vec feet = actor.motion().position();
        ticks--;
        if (refuge != null && (ticks <= 0 || isThere(actor) || refuge.distance(feet) > 2 * RADIUS)) {
            refuge = null;
            ticks = 0;
        }
        if (refuge == null && ticks <= 0) {
            refuge = seek(actor, hurt).orElse(null);
        }
        if (actor.motion().inLava() && !actor.motion().onGround()
            && (refuge == null || refuge.y() > Foothold.surface(actor).y() + 1)) {
            Foothold.place(actor, deeds).ifPresent(step -> {
                refuge = step;
                ticks = DASH_TICKS;
            });
        }
        // It digs as it dashes, in case the dash gets nowhere.
        boolean digs = burial.digOut(actor, hurt);
        if (refuge == null) {
            return digs;
        }
        Vec way = refuge.minus(feet);
        ticks = way.flat().length() < 0.1 && actor.motion().onGround() ? 0 : ticks;
        actor.steer(actor.driver().dash(refuge, actor.motion().blocked() && way.y() > 0.3, way.yaw(), 0));
        return true;
    }

    private boolean isThere(Actor actor) {
        Vec gap = refuge.minus(actor.motion().position());
        return gap.flat().length() < 0.2 && !actor.motion().inLava() && !actor.motion().eyesInWater();
    }

    private Optional<Vec> seek(Actor actor, boolean hurt) {
        Surroundings around = actor.around();
        Motion motion = actor.motion();
        Vec feet = motion.position();
        Predicate<Vec> better;
        boolean inLava = motion.inLava() || isUnderLava(actor);
        if (inLava || hurt && (around.isHarmful(feet) || Burial.chokes(actor))
            || motion.eyesInWater() && actor.body().air() < LAST_AIR) {
            better = place -> isOpenWay(around, feet, place);
        } else if (actor.body().isBurning()) {
            SafeGround safeGround = new SafeGround(actor, true);
            better = place -> around.facts(place.cell()).fluid() == Fluid.WATER && safeGround.leadsTo(place);
        } else {
            return Optional.empty();
        }
        Pos cell = feet.plus(0, 0.5, 0).cell();
        Optional<Vec> found = NEAREST_FIRST.stream()
            .map(offset -> cell.offset(offset.x(), offset.y(), offset.z()).centre().plus(0, -0.5, 0))
            .filter(place -> isSafe(around, place)).filter(better).limit(inLava ? CHOICES : 1)
            .min(Comparator.comparingDouble(place -> inLava ? lavaRisk(around, feet, place) : 0));
        ticks = found.isPresent() ? DASH_TICKS : SEARCH_INTERVAL;
        return found;
    }

    /** Lava that hangs over its head is on its way down. */
    private static boolean isUnderLava(Actor actor) {
        Pos above = actor.motion().position().plus(0, 0.2, 0).cell().offset(0, 2, 0);
        return actor.around().facts(above).fluid() == Fluid.LAVA;
    }

    /** First of all the lava on the way there. Then lava may be spreading, so it had better not stop beside it. */
    private static double lavaRisk(Surroundings around, Vec feet, Vec refuge) {
        Vec way = refuge.minus(feet).flat();
        long waded = IntStream.rangeClosed(1, (int) (way.length() * 2))
            .filter(i -> around.isHarmful(feet.plus(way.unit().times(i / 2.0)))).count();
        return waded + Math.max(0, LAVA_SPREAD + 1 - way.length()) / 2;
    }

    private static boolean isSafe(Surroundings around, Vec feet) {
        return around.hasRoom(feet) && (around.hasFloor(feet) || around.facts(feet.cell()).fluid() == Fluid.WATER)
            && around.facts(feet.plus(0, Body.EYE_HEIGHT, 0).cell()).fluid() == Fluid.NONE && !around.isHarmful(feet);
    }

    /** Level as far as the refuge, and then up or down. What it is stuck in already does not bar the way. */
    private static boolean isOpenWay(Surroundings around, Vec feet, Vec refuge) {
        Vec way = refuge.minus(feet).flat();
        boolean afloat = around.facts(feet.cell()).fluid() != Fluid.NONE;
        boolean stuck = !around.hasRoom(feet);
        if (refuge.y() - feet.y() > (stuck ? 0.1 : afloat ? RADIUS : 1.1) || stuck && way.length() > 1.3) {
            return false;
        }
        boolean shaft = IntStream.range(0, (int) (refuge.y() - feet.y()))
            .allMatch(down -> around.hasRoom(refuge.plus(0, -down, 0)));
        return stuck || shaft && IntStream.rangeClosed(1, (int) (way.length() * 4))
            .mapToObj(i -> feet.plus(way.unit().times(i / 4.0)))
            .allMatch(at -> around.hasRoom(at) && (afloat || around.hasFloor(at) || isBeside(at, refuge))
                || isBeside(at, refuge) && around.hasRoom(new Vec(at.x(), refuge.y(), at.z())));
    }

    private static boolean isBeside(Vec feet, Vec refuge) {
        return feet.minus(refuge).flat().length() < 1.2;
    }
}
