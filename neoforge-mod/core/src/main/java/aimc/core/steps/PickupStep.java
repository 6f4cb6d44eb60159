package aimc.core.steps;

import aimc.core.geometry.Box;
import aimc.core.geometry.Pos;
import aimc.core.perception.Sight;
import aimc.core.port.Body;
import aimc.core.port.Sighting;
import aimc.core.port.Stack;
import aimc.core.wire.Field;
import aimc.core.wire.Json;
import aimc.core.wire.Reason;
import aimc.core.wire.Refusal;
import com.google.gson.JsonObject;
import java.util.List;
import java.util.UUID;

/** Picks up a dropped item from as near as a player must be, and not through a wall. */
public final class PickupStep implements Step {
    /** A thrown item cannot be picked up for 40 ticks. */
    private static final int PATIENCE_TICKS = 45;

    private final UUID entity;
    private int ticks;
    private Stack taken;

    public PickupStep(Field step) {
        entity = step.get("entity").id();
    }

    @Override
    public State tick(Actor actor) {
        Box near = Box.standing(actor.motion().position(), Body.WIDTH, Body.HEIGHT).grown(1, 0.5, 1);
        Sighting item = actor.view().entities(near).stream()
            .filter(found -> found.id().equals(entity) && !found.stack().isEmpty()).findFirst()
            .orElseThrow(() -> new Refusal(Reason.OUT_OF_REACH, "that item is not within arm's length"));
        Sight sight = actor.sight();
        Pos cell = item.position().plus(0, 0.125, 0).cell();
        if (!sight.isClear(item.position().plus(0, 0.125, 0), cell) && sight.aim(cell).isEmpty()) {
            throw new Refusal(Reason.NO_SIGHT, "cannot see the item at " + cell);
        }
        taken = actor.body().pickUp(entity);
        if (!taken.isEmpty()) {
            return State.DONE;
        }
        if (++ticks > PATIENCE_TICKS) {
            throw new Refusal(Reason.NO_ROOM, "there is no room for " + item.stack().item() + ", or it is another's");
        }
        return State.RUNNING;
    }

    @Override
    public JsonObject result() {
        return Json.object("gained", List.of(taken));
    }

    @Override
    public Pos focus(Actor actor) {
        return actor.motion().position().cell();
    }
}
