package aimc.core.steps;

import aimc.core.content.BlockType;
import aimc.core.content.Trait;
import aimc.core.geometry.Box;
import aimc.core.geometry.Face;
import aimc.core.geometry.Pos;
import aimc.core.geometry.Vec;
import aimc.core.port.Body;
import aimc.core.port.Click;
import aimc.core.wire.Field;
import aimc.core.wire.Json;
import aimc.core.wire.Reason;
import aimc.core.wire.Refusal;
import com.google.gson.JsonObject;
import java.util.Objects;
import java.util.Optional;

/** Opens or closes a door, a gate or a trapdoor. */
public final class ToggleStep implements Step {
    /** An animal this near to a way might slip through it, or be pushed through. */
    private static final double CROWDING = 1;
    private static final int PATIENCE_TICKS = 100;
    /** A shut door leaves a body in the middle of its cell next to no room, and a graze holds nobody. */
    private static final double GRAZE = 0.1;

    private final Pos at;
    private final int expected;
    private final int wanted;
    private final boolean passing;
    private boolean flipped;
    private int waited;

    public ToggleStep(Field step) {
        this(step.get("at").cell(), step.get("expect").natural(), step.get("want").natural(),
            step.get("passing").flag());
    }

    private ToggleStep(Pos at, int expected, int wanted, boolean passing) {
        this.at = at;
        this.expected = expected;
        this.wanted = wanted;
        this.passing = passing;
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
        if (!actor.cooldowns().canUse() || passing && waited++ < PATIENCE_TICKS && isCrowded(actor)) {
            return State.RUNNING;
        }
        actor.lookAt(gaze(actor, block, click));
        actor.cooldowns().used();
        Actor.require(actor.body().use(click), "use", at);
        flipped = true;
        return State.DONE;
    }

    private boolean isCrowded(Actor actor) {
        return actor.body().dimension().entities(at.box().grown(CROWDING, 0, CROWDING)).stream()
            .anyMatch(entity -> entity.livestockStatus() != null);
    }

    /** The step that puts the block back, if this one flipped it only to get past. */
    public Optional<ToggleStep> undoing() {
        return passing && flipped ? Optional.of(new ToggleStep(at, wanted, expected, false)) : Optional.empty();
    }

    /** Whether the block is as wanted already, or is gone. */
    public boolean isNeedless(Actor actor) {
        return !isAlike(actor.around().content().blockOf(expected), actor.body().dimension().state(at), expected);
    }

    /** Whether the body is where the block would be afterwards. */
    public boolean wouldCatch(Actor actor) {
        Box body = Box.standing(actor.motion().position(), Body.WIDTH, Body.HEIGHT).grown(-GRAZE, -GRAZE, -GRAZE)
            .moved(-at.x(), -at.y(), -at.z());
        return actor.around().content().facts(wanted).collision().stream().anyMatch(body::overlaps);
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
