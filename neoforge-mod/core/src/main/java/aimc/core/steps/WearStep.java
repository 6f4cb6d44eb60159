package aimc.core.steps;

import aimc.core.content.Armour;
import aimc.core.content.ItemType;
import aimc.core.geometry.Pos;
import aimc.core.port.Inventory;
import aimc.core.wire.Field;
import aimc.core.wire.Reason;
import aimc.core.wire.Refusal;

/** Puts on the armour in a slot, which takes what was worn in its place. */
public final class WearStep implements Step {
    private final int slot;

    public WearStep(Field step) {
        slot = step.get("slot").whole(0, Inventory.SIZE - 1);
    }

    @Override
    public State tick(Actor actor) {
        Armour piece = actor.equipment().type(slot).map(ItemType::armour)
            .orElseThrow(() -> new Refusal(Reason.NO_ITEM, "there is no armour in slot " + slot));
        if (actor.body().inventory().binds(slot)) {
            throw new Refusal(Reason.NOT_ALLOWED, "it puts on nothing with Curse of Binding, which would not come off");
        }
        actor.body().inventory().swap(slot, piece.slot());
        return State.DONE;
    }

    @Override
    public Pos focus(Actor actor) {
        return actor.motion().position().cell();
    }
}
