package aimc.core.steps;

import aimc.core.content.ItemType;
import aimc.core.geometry.Pos;
import aimc.core.port.Body;
import aimc.core.port.Harvest;
import aimc.core.port.Inventory;
import aimc.core.wire.Field;
import aimc.core.wire.Json;
import aimc.core.wire.Reason;
import aimc.core.wire.Refusal;
import com.google.gson.JsonObject;
import java.util.List;

/** Eats one of the food in a slot, taking as long as a player would. */
public final class EatStep implements Step {
    private static final int TICKS = 32;

    private final int slot;
    private String item;
    private int ticks;
    private JsonObject result;

    public EatStep(Field step) {
        this(step.get("slot").whole(0, Inventory.SIZE - 1));
    }

    public EatStep(int slot) {
        this.slot = slot;
    }

    @Override
    public State tick(Actor actor) {
        Body body = actor.body();
        String food = actor.equipment().type(slot).filter(type -> type.food() != null).map(ItemType::id)
            .orElseThrow(() -> new Refusal(Reason.NO_ITEM, "there is no food in slot " + slot));
        ticks = food.equals(item) ? ticks + 1 : 1;
        item = food;
        body.inventory().hold(slot);
        if (ticks < TICKS) {
            return State.RUNNING;
        }
        Harvest meal = body.eat();
        Actor.require(meal.verdict(), "eat at", focus(actor));
        result = Json.object("used", List.of(item), "gained", meal.gained(), "spilled", meal.spilled());
        return State.DONE;
    }

    @Override
    public JsonObject result() {
        return result;
    }

    @Override
    public Pos focus(Actor actor) {
        return actor.motion().position().cell();
    }

    @Override
    public void abandon(Body body) {
        item = null;
    }
}
