package aimc.core.combat;

import aimc.core.geometry.Pos;
import aimc.core.geometry.Vec;
import aimc.core.port.Body;
import aimc.core.port.Inventory;
import aimc.core.port.LivestockStatus;
import aimc.core.port.Sighting;
import aimc.core.port.Stack;
import aimc.core.steps.Actor;
import aimc.core.steps.SafeGround;
import aimc.core.steps.Step;
import aimc.core.wire.Field;
import aimc.core.wire.Json;
import aimc.core.wire.Reason;
import aimc.core.wire.Refusal;
import com.google.gson.JsonObject;
import java.util.Optional;
import java.util.UUID;

/** One blow at livestock that is nobody's, with the best weapon. A host is too far behind to follow one that runs. */
public final class HuntStep implements Step {
    private static final double RANGE = 12;
    private static final int MAX_TICKS = 60;

    private final UUID entity;
    private final JsonObject result = new JsonObject();
    private int ticks;

    public HuntStep(Field step) {
        entity = step.get("entity").id();
    }

    @Override
    public State tick(Actor actor) {
        AttackStep.requireAllowed(actor);
        Body body = actor.body();
        Sighting animal = find(actor).orElseThrow(() -> new Refusal(Reason.OUT_OF_REACH, "that animal is not near"));
        if (animal.livestockStatus() != LivestockStatus.FREE) {
            throw new Refusal(Reason.NOT_ALLOWED, "it hunts only livestock that is grown and nobody's, and that "
                + animal.type() + " is "
                + (animal.livestockStatus() == null ? "no livestock" : animal.livestockStatus().code()));
        }
        if (++ticks > MAX_TICKS) {
            throw new Refusal(Reason.OUT_OF_REACH, "it cannot get at the animal at " + animal.position().cell());
        }
        Vec aim = AttackStep.aim(actor, animal)
            .orElseThrow(() -> new Refusal(Reason.NO_SIGHT, "cannot see the animal at " + animal.position().cell()));
        boolean inReach = AttackStep.isInReach(actor, animal);
        if (inReach) {
            actor.lookAt(aim);
        } else {
            SafeGround safeGround = new SafeGround(actor, false);
            safeGround.run(safeGround.toward(animal.position()), animal.position().minus(actor.motion().position()));
        }
        int slot = actor.equipment().weapon();
        if (body.inventory().held() != slot) {
            body.inventory().hold(slot);
        } else if (inReach && body.attackCharge() >= 1) {
            strike(actor, animal, slot);
            return State.DONE;
        }
        return State.RUNNING;
    }

    private void strike(Actor actor, Sighting animal, int slot) {
        Body body = actor.body();
        Stack weapon = slot == Inventory.BARE_HAND ? Stack.EMPTY : body.inventory().get(slot);
        Actor.require(body.attack(entity), "attack the animal at", animal.position().cell());
        if (find(actor).isEmpty()) {
            Json.with(result, "slain", animal.type());
        }
        if (!weapon.isEmpty() && body.inventory().get(slot).isEmpty()) {
            Json.with(result, "wornOut", weapon.item());
        }
    }

    private Optional<Sighting> find(Actor actor) {
        return Threats.living(actor, RANGE).filter(found -> found.id().equals(entity)).findFirst();
    }

    @Override
    public JsonObject result() {
        return result;
    }

    @Override
    public Pos focus(Actor actor) {
        return actor.motion().position().cell();
    }
}
