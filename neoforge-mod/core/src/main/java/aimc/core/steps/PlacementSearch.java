package aimc.core.steps;

import aimc.core.content.BlockType;
import aimc.core.geometry.Pos;
import aimc.core.geometry.Vec;
import aimc.core.port.Click;
import aimc.core.port.Input;
import aimc.core.wire.Field;
import aimc.core.wire.Reason;
import aimc.core.wire.Refusal;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/**
 * The state that a placed block is to have, and the search for a click and a turn of the head that give it.
 *
 * <p>The head need not point at the click. The game takes a block's facing from where the player looked in the tick
 * before, so a player gets the same by turning as they click.
 */
record PlacementSearch(int state, List<String> properties) {
    private static final int MAX_PROPERTIES = 16;
    private static final float STEEP = 80;

    record Aim(Click click, Input look) { }

    /** Null if the step names no state. */
    static PlacementSearch of(Field step) {
        Integer state = step.get("want").optional(Field::natural);
        return state == null ? null
            : new PlacementSearch(state, step.get("match").list(0, MAX_PROPERTIES).stream().map(Field::text).toList());
    }

    /** Asks the game what each would place, looking at the click if that will do. Null if none places anything. */
    Aim choose(Actor actor, Pos at, List<Click> clicks) {
        List<Aim> aims = new ArrayList<>();
        for (Click click : clicks) {
            Vec gaze = click.point().minus(actor.sight().eye());
            aims.add(new Aim(click, Input.still(gaze.yaw(), gaze.pitch())));
        }
        turns().forEach(look -> clicks.forEach(click -> aims.add(new Aim(click, look))));
        aims.addAll(aims.stream().map(aim -> new Aim(aim.click().standingUp(), aim.look())).toList());
        boolean fits = false;
        for (Aim aim : aims) {
            actor.body().control(aim.look());
            int outcome = actor.body().preview(at, aim.click());
            if (outcome >= 0 && accepts(actor.around().content().blockOf(outcome), outcome)) {
                return aim;
            }
            fits |= outcome >= 0;
        }
        if (fits) {
            throw new Refusal(Reason.WRONG_STATE, "no click from here gives that state at " + at);
        }
        return null;
    }

    private boolean accepts(BlockType block, int outcome) {
        return block.has(state) && properties.stream()
            .allMatch(name -> Objects.equals(block.value(outcome, name), block.value(state, name)));
    }

    private List<Input> turns() {
        List<Input> looks = new ArrayList<>();
        for (int sixteenth = 0; sixteenth < 16; sixteenth++) {
            float yaw = sixteenth * 22.5f - 180;
            if (sixteenth % 4 == 0) {
                looks.addAll(List.of(Input.still(yaw, 0), Input.still(yaw, STEEP), Input.still(yaw, -STEEP)));
            } else if (properties.contains("rotation")) {
                looks.add(Input.still(yaw, 0));
            }
        }
        return looks;
    }
}
