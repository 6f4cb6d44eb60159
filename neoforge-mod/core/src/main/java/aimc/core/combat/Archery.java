package aimc.core.combat;

import aimc.core.content.Fluid;
import aimc.core.geometry.Vec;
import aimc.core.port.Body;
import aimc.core.port.Sighting;
import aimc.core.steps.Actor;
import aimc.core.steps.Equipment;
import aimc.core.wire.Json;
import com.google.gson.JsonObject;
import java.util.List;
import java.util.function.Consumer;

/** Shoots a bow, at what it cannot walk to or had better not go near. */
final class Archery {
    private static final int DRAW_TICKS = 21;
    private static final double SPEED = 3;
    private static final double DRAG = 0.99;
    private static final double GRAVITY = 0.05;
    private static final double NEAREST = 4.5;
    /** No shot passes this near anything that is not a foe, even if it misses. */
    private static final double CLEARANCE = 1.5;
    private static final double OVERSHOOT = 40;
    private static final int FLIGHT_TICKS = 15;

    private final Consumer<JsonObject> deeds;
    private int drawn;
    private Sighting lastSeen;
    private Sighting shotAt;
    private long shotUntil;

    Archery(Consumer<JsonObject> deeds) {
        this.deeds = deeds;
    }

    /** Whether it has a bow, the room to draw it, and a clear shot. */
    static boolean canShoot(Actor actor, Sighting target, List<Sighting> foes) {
        Vec feet = actor.motion().position();
        Vec chest = chest(target);
        // An enderman dodges every arrow, and water stops them.
        return actor.equipment().bow().isPresent() && !target.type().equals("minecraft:enderman")
            && !actor.motion().eyesInWater() && actor.around().facts(chest.cell()).fluid() == Fluid.NONE
            && foes.stream().allMatch(foe -> foe.position().distance(feet) > NEAREST)
            && actor.sight().isClear(chest, chest.cell()) && isNobodyInTheWay(actor, chest);
    }

    private static boolean isNobodyInTheWay(Actor actor, Vec mark) {
        Vec eye = actor.sight().eye();
        Vec way = mark.minus(eye).unit();
        return Threats.living(actor, OVERSHOOT).filter(other -> !other.id().equals(actor.body().id())
            && (!other.hostile() || other.hostility().neutral() && !Foes.isAfter(actor, other))).noneMatch(other -> {
                Vec offset = chest(other).minus(eye);
                double along = offset.dot(way);
                // An arrow that misses keeps falling, so all that is below its line is in danger.
                Vec aside = offset.minus(way.times(along));
                return along > -0.5 && aside.flat().length() < CLEARANCE && aside.y() < 2 * CLEARANCE;
            });
    }

    /** One tick of drawing, or the shot. Returns the way to look. */
    Vec shoot(Actor actor, Sighting target, long now) {
        Body body = actor.body();
        Vec velocity = lastSeen != null && lastSeen.id().equals(target.id())
            ? target.position().minus(lastSeen.position()).flat() : Vec.ZERO;
        lastSeen = target;
        Vec aim = aim(chest(target).minus(actor.sight().eye()), velocity);
        int slot = actor.equipment().bow().orElseThrow();
        body.inventory().hold(slot);
        if (drawn < DRAW_TICKS) {
            drawn = body.hands().holdDown(false) ? drawn + 1 : 0;
            return aim;
        }
        String bow = body.inventory().get(slot).item();
        int arrows = actor.equipment().arrows();
        actor.lookAt(actor.sight().eye().plus(aim));
        body.hands().letGo(true);
        drawn = 0;
        shotAt = target;
        shotUntil = now + FLIGHT_TICKS;
        if (actor.equipment().arrows() < arrows) {
            deeds.accept(Json.object("used", List.of(Equipment.ARROW)));
        }
        if (body.inventory().get(slot).isEmpty()) {
            deeds.accept(Json.object("wornOut", bow));
        }
        return aim;
    }

    void lower() {
        drawn = 0;
        lastSeen = null;
    }

    /** Follows the last arrow, and says whether it has just done harm. */
    boolean hasHit(Body body, long now) {
        if (shotAt == null || now > shotUntil) {
            return false;
        }
        float left = Threats.healthNow(body, shotAt);
        if (left == 0) {
            deeds.accept(Json.object("slain", shotAt.type(), "entity", shotAt.id()));
        }
        boolean hit = left < shotAt.health();
        shotAt = hit ? null : shotAt;
        return hit;
    }

    /** Ahead of a target that moves, and above it by what the arrow will drop. */
    private static Vec aim(Vec gap, Vec velocity) {
        double ticks = Math.log(1 - gap.length() * (1 - DRAG) / SPEED) / Math.log(DRAG);
        return gap.plus(velocity.times(ticks)).plus(0, GRAVITY * ticks * (ticks - 1) / 2, 0);
    }

    private static Vec chest(Sighting mob) {
        return mob.position().plus(0, 0.8 * (mob.box().y1() - mob.box().y0()), 0);
    }
}
