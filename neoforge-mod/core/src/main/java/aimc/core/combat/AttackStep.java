package aimc.core.combat;

import aimc.core.geometry.Box;
import aimc.core.geometry.Pos;
import aimc.core.geometry.Vec;
import aimc.core.perception.Sight;
import aimc.core.port.Body;
import aimc.core.port.Inventory;
import aimc.core.port.Sighting;
import aimc.core.steps.Actor;
import aimc.core.steps.Step;
import aimc.core.wire.Field;
import aimc.core.wire.Reason;
import aimc.core.wire.Refusal;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;

/** One blow at a hostile mob, as soon as the weapon has recovered. */
public final class AttackStep implements Step {
    private final UUID entity;
    private final int slot;

    public AttackStep(Field step) {
        entity = step.get("entity").id();
        slot = step.get("slot").isPresent() ? step.get("slot").whole(0, Inventory.SIZE - 1) : Inventory.BARE_HAND;
    }

    @Override
    public State tick(Actor actor) {
        requireAllowed(actor);
        Body body = actor.body();
        Sighting mob = Threats.living(actor, Threats.RANGE)
            .filter(found -> found.id().equals(entity) && isInReach(actor, found)).findFirst()
            .orElseThrow(() -> new Refusal(Reason.OUT_OF_REACH, "that mob is not within reach"));
        requireHostile(mob);
        actor.lookAt(aim(actor, mob)
            .orElseThrow(() -> new Refusal(Reason.NO_SIGHT, "cannot see the mob at " + mob.position().cell())));
        if (body.inventory().held() != slot) {
            body.inventory().hold(slot);
            return State.RUNNING;
        }
        if (body.attackCharge() < 1) {
            return State.RUNNING;
        }
        Actor.require(body.attack(entity), "attack the mob near", focus(actor));
        return State.DONE;
    }

    static void requireAllowed(Actor actor) {
        if (!actor.rules().allowAttacking()) {
            throw new Refusal(Reason.NOT_ALLOWED, "the server's rule allowAttacking is off");
        }
    }

    static void requireHostile(Sighting mob) {
        if (!mob.hostile()) {
            throw new Refusal(Reason.NOT_ALLOWED, "it attacks only hostile mobs, and that is " + mob.type());
        }
    }

    static double reach(Actor actor) {
        return actor.rules().reach() * Actor.ENTITY_REACH_SHARE;
    }

    static boolean isInReach(Actor actor, Sighting mob) {
        Vec eye = actor.sight().eye();
        return mob.box().nearest(eye).distance(eye) <= reach(actor);
    }

    /** A point on the mob that it can see. */
    static Optional<Vec> aim(Actor actor, Sighting mob) {
        Sight sight = actor.sight();
        Box inside = mob.box().grown(-0.01, -0.01, -0.01);
        return Stream.of(inside.nearest(sight.eye()), inside.nearest(mob.position()))
            .filter(point -> sight.isClear(point, point.cell())).findFirst();
    }

    @Override
    public Pos focus(Actor actor) {
        return actor.motion().position().cell();
    }
}
