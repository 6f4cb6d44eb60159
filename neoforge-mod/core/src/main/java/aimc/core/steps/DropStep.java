package aimc.core.steps;

import aimc.core.geometry.Pos;
import aimc.core.port.Inventory;
import aimc.core.port.Stack;
import aimc.core.wire.Field;
import aimc.core.wire.Json;
import aimc.core.wire.Reason;
import aimc.core.wire.Refusal;
import com.google.gson.JsonObject;
import java.util.List;

/** Leaves a whole stack on the ground. */
public final class DropStep implements Step {
    private final int slot;
    private final String item;
    private Stack dropped;

    public DropStep(Field step) {
        slot = step.get("slot").whole(0, Inventory.SIZE - 1);
        item = step.get("item").text();
    }

    @Override
    public State tick(Actor actor) {
        dropped = actor.body().inventory().get(slot);
        if (dropped.isEmpty() || !dropped.item().equals(item)) {
            throw new Refusal(Reason.NO_ITEM, "slot " + slot + " has no " + item);
        }
        actor.body().inventory().drop(slot, actor.motion().position());
        return State.DONE;
    }

    @Override
    public JsonObject result() {
        return Json.object("dropped", List.of(dropped));
    }

    @Override
    public Pos focus(Actor actor) {
        return actor.motion().position().cell();
    }
}
