package aimc.core.steps;

import aimc.core.content.Fluid;
import aimc.core.geometry.Box;
import aimc.core.geometry.Cast;
import aimc.core.geometry.Pos;
import aimc.core.geometry.Vec;
import aimc.core.port.Body;
import aimc.core.port.Hands;
import aimc.core.port.Inventory;
import aimc.core.port.Sighting;
import aimc.core.port.Stack;
import aimc.core.wire.Field;
import aimc.core.wire.Json;
import aimc.core.wire.Reason;
import aimc.core.wire.Refusal;
import com.google.gson.JsonObject;
import java.util.List;

/** Casts a line onto water, and reels it in at a bite. The catch flies to the agent as a dropped item. */
public final class FishStep implements Step {
    private static final int RANGE = 8;
    private static final int FLIGHT_TICKS = 60;
    /** Under a roof a bite can take 1,400 ticks. */
    private static final int PATIENCE = 1600;
    private static final double WATER_LEVEL = 0.85;

    private final Pos at;
    private final int slot;
    private final String rod;
    private int waited = -1;
    private JsonObject result;

    public FishStep(Field step) {
        at = step.get("at").cell();
        slot = step.get("slot").whole(0, Inventory.SIZE - 1);
        rod = step.get("item").text();
    }

    @Override
    public State tick(Actor actor) {
        Hands hands = actor.body().hands();
        if (waited < 0) {
            if (actor.cooldowns().canUse()) {
                cast(actor);
            }
            return State.RUNNING;
        }
        Hands.Line line = hands.line();
        if (line == Hands.Line.BITE) {
            reel(actor);
            return State.DONE;
        }
        if (line == Hands.Line.IN || ++waited > (line == Hands.Line.AFLOAT ? PATIENCE : FLIGHT_TICKS)) {
            throw new Refusal(Reason.NO_EFFECT, line == Hands.Line.AFLOAT ? "nothing bit" : "the cast missed " + at);
        }
        return State.RUNNING;
    }

    private void cast(Actor actor) {
        Vec eye = actor.sight().eye();
        Vec water = at.centre().plus(0, WATER_LEVEL - 0.5, 0);
        if (water.distance(eye) > RANGE) {
            throw new Refusal(Reason.OUT_OF_REACH, at + " is more than " + RANGE + " blocks away");
        }
        if (actor.known().facts(at).fluid() != Fluid.WATER) {
            throw new Refusal(Reason.CHANGED, "it sees no water at " + at);
        }
        Inventory inventory = actor.body().inventory();
        if (!rod.endsWith("_rod") || !inventory.get(slot).item().equals(rod)) {
            throw new Refusal(Reason.NO_ITEM, "slot " + slot + " has no such fishing rod");
        }
        inventory.hold(slot);
        actor.body().hands().letGo(false);
        actor.lookAt(eye.plus(Vec.along(water.minus(eye).yaw(), Cast.pitchFor(water.minus(eye)))));
        click(actor);
        waited = 0;
    }

    private void reel(Actor actor) {
        Box pond = at.box().grown(RANGE, RANGE, RANGE);
        List<Sighting> before = actor.view().entities(pond);
        click(actor);
        List<Stack> caught = actor.view().entities(pond).stream()
            .filter(item -> !item.stack().isEmpty() && before.stream().noneMatch(old -> old.id().equals(item.id())))
            .map(Sighting::stack).toList();
        result = Json.object("changed", List.of(), "fell", caught, "wornOut",
            actor.body().inventory().get(slot).isEmpty() ? rod : null);
    }

    private void click(Actor actor) {
        actor.cooldowns().used();
        Actor.require(actor.body().hands().useInAir(0, false), "fish at", at);
    }

    @Override
    public JsonObject result() {
        return result;
    }

    @Override
    public Pos focus(Actor actor) {
        return at;
    }

    @Override
    public void abandon(Body body) {
        body.hands().letGo(false);
        waited = -1;
    }
}
