package aimc.core.steps;

import aimc.core.geometry.Box;
import aimc.core.geometry.Pos;
import aimc.core.geometry.Vec;
import aimc.core.perception.Sight;
import aimc.core.port.Body;
import aimc.core.port.Inventory;
import aimc.core.port.Sighting;
import aimc.core.wire.Field;
import aimc.core.wire.Reason;
import aimc.core.wire.Refusal;
import java.util.UUID;
import java.util.stream.Stream;

/** One blow at a hostile mob, as soon as the weapon has recovered. */
final class AttackStep implements Step {
    /** A player reaches 3 blocks for an entity, where they reach 4.5 for a block. */
    private static final double REACH_SHARE = 3 / 4.5;

    private final UUID entity;
    private final int slot;

    AttackStep(Field step) {
        entity = step.get("entity").id();
        slot = step.get("slot").isPresent() ? step.get("slot").whole(0, Inventory.SIZE - 1) : Inventory.BARE_HAND;
    }

    @Override
    public State tick(Actor actor) {
        if (!actor.rules().allowAttacking()) {
            throw new Refusal(Reason.NOT_ALLOWED, "the server's rule allowAttacking is off");
        }
        Body body = actor.body();
        actor.lookAt(aim(actor));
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

    private Vec aim(Actor actor) {
        Sight sight = actor.sight();
        double reach = actor.rules().reach() * REACH_SHARE;
        Sighting mob = actor.body().level().entities(Box.standing(sight.eye(), 0, 0).grown(reach, reach, reach))
            .stream().filter(found -> found.id().equals(entity) && found.health() > 0
                && found.box().nearest(sight.eye()).distance(sight.eye()) <= reach)
            .findFirst().orElseThrow(() -> new Refusal(Reason.OUT_OF_REACH, "that mob is not within reach"));
        if (!mob.hostile()) {
            throw new Refusal(Reason.NOT_ALLOWED, "it attacks only hostile mobs, and that is " + mob.type());
        }
        Box inside = mob.box().grown(-0.01, -0.01, -0.01);
        return Stream.of(inside.nearest(sight.eye()), inside.nearest(mob.position()))
            .filter(point -> sight.isClear(point, point.cell())).findFirst()
            .orElseThrow(() -> new Refusal(Reason.NO_SIGHT, "cannot see the mob at " + mob.position().cell()));
    }

    @Override
    public Pos focus(Actor actor) {
        return actor.motion().position().cell();
    }
}
