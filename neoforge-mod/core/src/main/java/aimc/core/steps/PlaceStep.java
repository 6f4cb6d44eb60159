package aimc.core.steps;

import aimc.core.content.Trait;
import aimc.core.geometry.Face;
import aimc.core.geometry.Pos;
import aimc.core.port.Body;
import aimc.core.port.Click;
import aimc.core.port.Inventory;
import aimc.core.port.Verdict;
import aimc.core.wire.Field;
import aimc.core.wire.Json;
import aimc.core.wire.Reason;
import aimc.core.wire.Refusal;
import com.google.gson.JsonObject;
import java.util.List;
import java.util.Optional;

/** Places a block against a neighbour that the body can see. */
final class PlaceStep implements Step {
    private static final List<Face> SUPPORTS =
        List.of(Face.DOWN, Face.NORTH, Face.SOUTH, Face.WEST, Face.EAST, Face.UP);
    private static final int JUMP_TICKS = 30;

    private final Pos at;
    private final String item;
    private final boolean underfoot;
    private int ticks;
    private int placed;

    PlaceStep(Field step) {
        at = step.get("at").cell();
        item = step.get("item").text();
        underfoot = step.get("jump").flag();
    }

    @Override
    public State tick(Actor actor) {
        if (!actor.rules().allowPlacing()) {
            throw new Refusal(Reason.NOT_ALLOWED, "the server's rule allowPlacing is off");
        }
        Body body = actor.body();
        int slot = Slots.find(body.inventory(), item, Inventory.SIZE);
        actor.requireReach(at);
        if (!actor.around().facts(at).has(Trait.REPLACEABLE)) {
            throw new Refusal(Reason.CHANGED, "there is a block at " + at + " already");
        }
        if (underfoot && actor.motion().position().y() < at.y() + 1) {
            if (++ticks > JUMP_TICKS) {
                throw new Refusal(Reason.BLOCKED, "there is no room to jump at " + at);
            }
            if (actor.motion().onGround() || !actor.isAirborne()) {
                actor.jump();
            }
            return State.RUNNING;
        }
        if (!actor.cooldowns().canUse()) {
            return State.RUNNING;
        }
        List<Click> clicks = clicks(actor);
        body.inventory().hold(slot);
        actor.cooldowns().used();
        Verdict verdict = Verdict.NO_EFFECT;
        for (int i = 0; i < clicks.size() && verdict == Verdict.NO_EFFECT; i++) {
            actor.lookAt(clicks.get(i).point());
            verdict = body.place(at, clicks.get(i));
        }
        Actor.require(verdict, "place " + item + " at", at);
        placed = body.level().state(at);
        return State.DONE;
    }

    private List<Click> clicks(Actor actor) {
        List<Face> solid = SUPPORTS.stream()
            .filter(side -> !actor.around().facts(at.beyond(side)).has(Trait.REPLACEABLE)).toList();
        if (solid.isEmpty()) {
            throw new Refusal(Reason.NO_SUPPORT, "there is no block next to " + at + " to place against");
        }
        List<Click> clicks = solid.stream().map(side -> actor.sight().aim(at.beyond(side), side.opposite()))
            .flatMap(Optional::stream).toList();
        if (clicks.isEmpty()) {
            throw new Refusal(Reason.NO_SIGHT, "cannot see a face to place against at " + at);
        }
        return clicks;
    }

    @Override
    public JsonObject result() {
        return Json.object("placed", placed, "item", item);
    }

    @Override
    public Pos focus(Actor actor) {
        return at;
    }
}
