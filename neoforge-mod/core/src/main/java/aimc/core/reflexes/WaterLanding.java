package aimc.core.reflexes;

import aimc.core.content.Fluid;
import aimc.core.content.StateFacts;
import aimc.core.content.Trait;
import aimc.core.geometry.Face;
import aimc.core.geometry.Pos;
import aimc.core.geometry.Vec;
import aimc.core.port.Click;
import aimc.core.port.Inventory;
import aimc.core.port.Verdict;
import aimc.core.steps.Actor;
import java.util.stream.IntStream;

/** Breaks a long fall with a bucket of water, and scoops that up again before it can spread. The steps go on. */
public final class WaterLanding {
    private static final String FULL = "minecraft:water_bucket";
    private static final double HARMLESS_FALL = 3.5;
    /** Water spreads after 5. */
    private static final int MOST_TICKS = 4;

    private double peak = Double.NEGATIVE_INFINITY;
    private Pos poured;
    private int slot;
    private int ticks;

    public void tick(Actor actor) {
        Vec feet = actor.motion().position();
        boolean falling = actor.isAirborne() && actor.motion().velocity().y() < 0;
        peak = falling ? Math.max(peak, feet.y()) : feet.y();
        if (poured != null) {
            if (!falling || ++ticks >= MOST_TICKS) {
                use(actor, slot, "minecraft:bucket", new Click(poured, Face.UP, poured.centre()));
                poured = null;
            }
        } else if (falling && peak - feet.y() > HARMLESS_FALL - 1 && actor.rules().allowPlacing()
            && !actor.body().dimension().id().equals("minecraft:the_nether")) {
            pourIfDue(actor, feet.plus(actor.motion().velocity().flat()));
        }
    }

    /** Only on a full block, as leaves or a slab would take the water in. */
    private void pourIfDue(Actor actor, Vec feet) {
        double lowest = feet.y() + 1.5 * actor.motion().velocity().y();
        for (Pos cell = feet.cell(); cell.y() >= lowest; cell = cell.beyond(Face.DOWN)) {
            StateFacts facts = actor.around().facts(cell);
            if (!facts.has(Trait.REPLACEABLE) || facts.fluid() != Fluid.NONE) {
                return;
            }
            Pos floor = cell.beyond(Face.DOWN);
            if (actor.around().facts(floor).covers() == StateFacts.ALL_FACES) {
                Click click = new Click(floor, Face.UP, floor.centre().plus(0, 0.5, 0));
                boolean due = peak - cell.y() > HARMLESS_FALL && actor.sight().isInReach(floor);
                slot = IntStream.range(0, Inventory.SIZE)
                    .filter(each -> actor.body().inventory().get(each).item().equals(FULL)).findFirst().orElse(0);
                poured = due && use(actor, slot, FULL, click) ? cell : null;
                ticks = 0;
                return;
            }
        }
    }

    private static boolean use(Actor actor, int slot, String item, Click click) {
        Inventory inventory = actor.body().inventory();
        if (!inventory.get(slot).item().equals(item)) {
            return false;
        }
        int held = inventory.held();
        inventory.hold(slot);
        actor.lookAt(click.point());
        Verdict verdict = actor.body().hands().useOnBlock(click, true);
        inventory.hold(held);
        return verdict == Verdict.DONE;
    }
}
