package aimc.core.combat;

import aimc.core.content.Fluid;
import aimc.core.geometry.Pos;
import aimc.core.geometry.Vec;
import aimc.core.port.Sighting;
import aimc.core.steps.Actor;
import aimc.core.steps.Step;
import aimc.core.wire.Field;
import aimc.core.wire.Reason;
import aimc.core.wire.Refusal;
import java.util.Optional;
import java.util.UUID;

/** Sets the body on one monster. {@link FightOrFlee} does the fighting, so this has its turn only once that is over. */
public final class FightStep implements Step {
    private final UUID entity;

    public FightStep(Field step) {
        entity = step.get("entity").id();
    }

    UUID entity() {
        return entity;
    }

    @Override
    public State tick(Actor actor) {
        AttackStep.requireAllowed(actor);
        Optional<Sighting> mob = Threats.living(actor, Threats.RANGE)
            .filter(found -> found.id().equals(entity)).findFirst();
        if (mob.isEmpty()) {
            return State.DONE;
        }
        AttackStep.requireHostile(mob.get());
        Vec head = mob.get().position().plus(0, mob.get().box().y1() - mob.get().box().y0(), 0);
        if (actor.known().facts(head.cell()).fluid() == Fluid.WATER) {
            throw new Refusal(Reason.NO_PATH, "it does not dive after a monster");
        }
        throw new Refusal(Reason.OUT_OF_REACH, "it cannot get at the mob at " + mob.get().position().cell());
    }

    @Override
    public Pos focus(Actor actor) {
        return actor.motion().position().cell();
    }
}
