package aimc.core.steps;

import aimc.core.content.ItemType;
import aimc.core.geometry.Face;
import aimc.core.geometry.Pos;
import aimc.core.geometry.Vec;
import aimc.core.port.Body;
import aimc.core.port.Click;
import aimc.core.port.Hands;
import aimc.core.port.Inventory;
import aimc.core.port.Verdict;
import aimc.core.wire.Field;
import aimc.core.wire.Reason;
import aimc.core.wire.Refusal;
import com.google.gson.JsonObject;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;

/** A right-click on a block, an entity or the air, which may be held down. */
public final class UseStep implements Step {
    private static final int MAX_TICKS = 1200;
    /** Enough to eat, to drink honey, or to draw a bow or a crossbow in full. */
    private static final int USUAL_TICKS = 40;
    private static final Set<String> WEAPONS = Set.of("minecraft:bow", "minecraft:crossbow", "minecraft:trident",
        "minecraft:splash_potion", "minecraft:lingering_potion", "minecraft:wind_charge");

    private final Pos at;
    private final Face face;
    private final Integer expected;
    private final UUID entity;
    private final Vec toward;
    private final Integer slot;
    private final String item;
    private final boolean sneak;
    private final int ticks;
    private Changes changes;
    private boolean holding;
    private int elapsed;
    private JsonObject result;

    public UseStep(Field step) {
        at = step.get("at").optional(Field::cell);
        face = step.get("face").optional(side -> side.choice(Face.class));
        expected = step.get("expect").optional(Field::natural);
        entity = step.get("entity").optional(Field::id);
        toward = step.get("toward").optional(Field::point);
        slot = step.get("slot").optional(number -> number.whole(0, Inventory.SIZE - 1));
        item = slot == null ? step.get("item").optional(Field::text) : step.get("item").text();
        sneak = step.get("sneak").flag();
        ticks = step.get("ticks").isPresent() ? step.get("ticks").whole(0, MAX_TICKS) : 0;
        if (at != null && entity != null) {
            throw new Refusal(Reason.MALFORMED, "`at` and `entity` cannot both be given");
        }
    }

    @Override
    public State tick(Actor actor) {
        requireAllowed(actor);
        if (changes == null) {
            if (actor.cooldowns().canUse()) {
                begin(actor);
                return holding || ticks > 0 ? State.RUNNING : finish(actor);
            }
            return State.RUNNING;
        }
        elapsed++;
        return (holding ? keepHolding(actor.body().hands()) : keepClicking(actor)) ? State.RUNNING : finish(actor);
    }

    /** The server cannot tell what a mod's item does, so it takes any but food to be able to build and to break. */
    private void requireAllowed(Actor actor) {
        if (item == null || entity != null) {
            return;
        }
        boolean edible = actor.around().content().item(item).filter(type -> type.places() == null)
            .map(ItemType::food).isPresent();
        if (!edible && !(actor.rules().allowPlacing() && actor.rules().allowMining())) {
            throw new Refusal(Reason.NOT_ALLOWED, "the server's rule "
                + (actor.rules().allowPlacing() ? "allowMining" : "allowPlacing")
                + " is off, and using an item could change blocks");
        }
        if (!actor.rules().allowAttacking() && (WEAPONS.contains(item.split("\\[")[0])
            || actor.around().content().itemTags().getOrDefault("c:tools/ranged_weapon", List.of()).contains(item))) {
            throw new Refusal(Reason.NOT_ALLOWED, "the server's rule allowAttacking is off");
        }
    }

    private void begin(Actor actor) {
        Pos place = aimedCell(actor);
        if (expected != null && at != null && actor.body().dimension().state(at) != expected) {
            throw new Refusal(Reason.CHANGED, "the block at " + at + " is not the one expected");
        }
        Inventory inventory = actor.body().inventory();
        inventory.hold(item == null ? Inventory.BARE_HAND
            : slot == null ? InventorySearch.find(inventory, item, Inventory.SIZE) : slot);
        if (!holdsItem(inventory)) {
            throw new Refusal(Reason.NO_ITEM, "slot " + slot + " has no " + item);
        }
        Changes before = new Changes(actor, place);
        Verdict verdict = click(actor);
        if (verdict == Verdict.NO_EFFECT) {
            throw new Refusal(Reason.NO_EFFECT, "nothing happened");
        }
        String deed = item == null ? "use what is at" : "use " + item + " at";
        Actor.require(verdict, deed, place);
        if (item != null) {
            actor.log("used " + item + " at " + place);
        }
        changes = before;
        holding = actor.body().hands().isUsing();
    }

    private Pos aimedCell(Actor actor) {
        return at != null ? aim(actor).block()
            : entity != null ? actor.aim(entity).entity().position().cell() : actor.sight().eye().cell();
    }

    private Click aim(Actor actor) {
        Click any = actor.aim(at);
        return face == null ? any : actor.sight().aim(at, face)
            .flatMap(click -> toward == null ? Optional.of(click) : actor.sight().aim(at, face, toward))
            .orElseThrow(() -> new Refusal(Reason.NO_SIGHT, "cannot see that face of " + at));
    }

    private Verdict click(Actor actor) {
        Hands hands = actor.body().hands();
        actor.cooldowns().used();
        if (at != null) {
            Click click = aim(actor);
            actor.lookAt(click.point());
            return hands.useOnBlock(click, sneak);
        }
        if (entity != null) {
            Vec point = actor.aim(entity).point();
            actor.lookAt(point);
            return hands.useOnEntity(entity, point, sneak);
        }
        if (toward != null) {
            actor.lookAt(toward);
        }
        return hands.useInAir(actor.rules().reach(), sneak);
    }

    private boolean keepHolding(Hands hands) {
        return hands.isUsing() && hands.holdDown(false) && elapsed < (ticks > 0 ? ticks : USUAL_TICKS);
    }

    /** A held key clicks again and again. It stops when the item is gone, or a bucket would undo its own work. */
    private boolean keepClicking(Actor actor) {
        try {
            return elapsed < ticks && holdsItem(actor.body().inventory())
                && (!actor.cooldowns().canUse() || click(actor) == Verdict.DONE);
        } catch (Refusal outOfReach) {
            // What the earlier clicks did must still be reported.
            return false;
        }
    }

    private boolean holdsItem(Inventory inventory) {
        return item == null ? inventory.held() == Inventory.BARE_HAND : inventory.held() != Inventory.BARE_HAND
            && inventory.get(inventory.held()).is(item);
    }

    private State finish(Actor actor) {
        actor.body().hands().letGo(true);
        result = changes.since(actor);
        return State.DONE;
    }

    @Override
    public JsonObject result() {
        return result;
    }

    @Override
    public Pos focus(Actor actor) {
        return at != null ? at : actor.motion().position().cell();
    }

    /** A reflex's own doings must not be reported as this step's. */
    @Override
    public boolean canWait(Actor actor) {
        return changes == null && Step.super.canWait(actor);
    }

    @Override
    public void abandon(Body body) {
        body.hands().letGo(false);
    }
}
