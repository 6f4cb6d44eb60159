package aimc.core.runner;

import aimc.core.combat.AttackStep;
import aimc.core.combat.FightStep;
import aimc.core.combat.HuntStep;
import aimc.core.steps.CraftStep;
import aimc.core.steps.DigStep;
import aimc.core.steps.DropStep;
import aimc.core.steps.EatStep;
import aimc.core.steps.MoveStep;
import aimc.core.steps.PickupStep;
import aimc.core.steps.PlaceStep;
import aimc.core.steps.Step;
import aimc.core.steps.ToggleStep;
import aimc.core.steps.TransferStep;
import aimc.core.steps.WaitStep;
import aimc.core.wire.Field;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Steps that a host sent together. {@code after} is the batch that it follows, or null if it replaces all others. */
public final class Batch {
    static final int MAX_STEPS = 512;
    private static final int MAX_TERRAIN = 4096;

    private enum Op { MOVE, DIG, PLACE, USE, PICKUP, ATTACK, FIGHT, EAT, TRANSFER, CRAFT, DROP, WAIT }

    private final int id;
    private final Integer after;
    private final List<Step> steps;

    public Batch(Field message) {
        id = message.get("id").natural();
        after = message.get("after").optional(Field::natural);
        Set<Integer> terrain = !message.get("terrain").isPresent() ? Set.of()
            : message.get("terrain").list(0, MAX_TERRAIN).stream().map(Field::natural).collect(Collectors.toSet());
        steps = message.get("steps").list(1, MAX_STEPS).stream().map(step -> parse(step, terrain)).toList();
    }

    private static Step parse(Field step, Set<Integer> terrain) {
        return switch (step.get("op").choice(Op.class)) {
            case MOVE -> new MoveStep(step);
            case DIG -> new DigStep(step, terrain);
            case PLACE -> new PlaceStep(step);
            case USE -> new ToggleStep(step);
            case PICKUP -> new PickupStep(step);
            case ATTACK -> step.get("hunt").flag() ? new HuntStep(step) : new AttackStep(step);
            case FIGHT -> new FightStep(step);
            case EAT -> new EatStep(step);
            case TRANSFER -> new TransferStep(step);
            case CRAFT -> new CraftStep(step);
            case DROP -> new DropStep(step);
            case WAIT -> new WaitStep(step);
        };
    }

    int id() {
        return id;
    }

    Integer after() {
        return after;
    }

    List<Step> steps() {
        return steps;
    }
}
