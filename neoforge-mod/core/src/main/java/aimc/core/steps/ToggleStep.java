package aimc.core.steps;

import aimc.core.content.BlockType;
import aimc.core.content.Trait;
import aimc.core.geometry.Face;
import aimc.core.geometry.Pos;
import aimc.core.geometry.Vec;
import aimc.core.port.Click;
import aimc.core.wire.Field;
import aimc.core.wire.Json;
import aimc.core.wire.Reason;
import aimc.core.wire.Refusal;
import com.google.gson.JsonObject;
import java.util.Objects;

/** Opens or closes a door, a gate or a trapdoor. */
public final class ToggleStep implements Step {
    private final Pos at;
    private final int expected;
    private final int wanted;
    private boolean flipped;

    public ToggleStep(Field step) {
        at = step.get("at").cell();
        expected = step.get("expect").natural();
        wanted = step.get("want").natural();
    }

    @Override
    public State tick(Actor actor) {
        Click click = actor.aim(at);
        int state = actor.body().dimension().state(at);
        BlockType block = actor.around().content().blockOf(state);
        if (isAlike(block, state, wanted)) {
            return State.ALREADY_DONE;
        }
        if (!isAlike(block, state, expected)) {
            throw new Refusal(Reason.CHANGED, "the block at " + at + " is not the one expected");
        }
        if (!actor.around().facts(at).has(Trait.OPENS)) {
            throw new Refusal(Reason.NO_EFFECT, "the block at " + at + " does not open by hand");
        }
        if (!actor.cooldowns().canUse()) {
            return State.RUNNING;
        }
        actor.lookAt(gaze(actor, block, click));
        actor.cooldowns().used();
        Actor.require(actor.body().use(click), "use", at);
        flipped = true;
        return State.DONE;
    }

    /** A gate turns to open away from whoever uses it, so the head turns the way that the gate is to face. */
    private Vec gaze(Actor actor, BlockType block, Click click) {
        String facing = block.properties().containsKey("in_wall") ? block.value(wanted, "facing") : null;
        return Face.ALL.stream().filter(face -> face.name().equalsIgnoreCase(facing)).findFirst()
            .map(face -> actor.sight().eye().plus(face.dx(), 0, face.dz())).orElse(click.point());
    }

    /** Other properties may differ. */
    private static boolean isAlike(BlockType block, int state, int other) {
        return block.has(other) && Objects.equals(block.value(state, "open"), block.value(other, "open"));
    }

    @Override
    public JsonObject result() {
        return Json.object("flipped", flipped);
    }

    @Override
    public Pos focus(Actor actor) {
        return at;
    }
}
