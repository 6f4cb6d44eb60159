package aimc.core.reflexes;

import aimc.core.content.StateFacts;
import aimc.core.content.Trait;
import aimc.core.geometry.Face;
import aimc.core.geometry.Pos;
import aimc.core.geometry.Vec;
import aimc.core.port.Body;
import aimc.core.port.Click;
import aimc.core.port.Harvest;
import aimc.core.port.Inventory;
import aimc.core.port.Verdict;
import aimc.core.steps.Actor;
import aimc.core.steps.InventorySearch;
import aimc.core.wire.Json;
import com.google.gson.JsonObject;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** Digs a body's head out of sand, gravel and the like. Any other block may be someone's wall. */
final class Burial {
    /** The game suffocates a body in any block that is this near its eyes, to either side. */
    private static final double HEAD_RADIUS = 0.4 * Body.WIDTH;

    private final Consumer<JsonObject> deeds;
    private Pos digging;
    private double progress;

    Burial(Consumer<JsonObject> deeds) {
        this.deeds = deeds;
    }

    static boolean chokes(Actor actor) {
        return !blocksRoundHead(actor).isEmpty();
    }

    /** Whether it dug this tick. */
    boolean digOut(Actor actor, boolean hurt) {
        List<Pos> loose = !hurt || !actor.rules().allowMining() ? List.of()
            : blocksRoundHead(actor).stream().filter(cell -> actor.around().facts(cell).has(Trait.FALLS)).toList();
        if (digging == null || !loose.contains(digging)) {
            progress = 0;
            digging = loose.stream().filter(cell -> startsOn(actor, cell)).findFirst().orElse(null);
        }
        if (digging == null) {
            return false;
        }
        dig(actor, digging);
        return true;
    }

    private static List<Pos> blocksRoundHead(Actor actor) {
        Vec eye = actor.sight().eye();
        return IntStream.range(0, 4)
            .mapToObj(i -> eye.plus(i < 2 ? HEAD_RADIUS : -HEAD_RADIUS, 0, i % 2 == 0 ? HEAD_RADIUS : -HEAD_RADIUS))
            .map(Vec::cell).distinct().filter(cell -> actor.around().facts(cell).covers() == StateFacts.ALL_FACES)
            .toList();
    }

    private static boolean startsOn(Actor actor, Pos cell) {
        Vec touched = cell.box().nearest(actor.sight().eye());
        return actor.body().startDigging(new Click(cell, Face.UP, touched)) == Verdict.DONE;
    }

    private void dig(Actor actor, Pos cell) {
        Body body = actor.body();
        int tool = IntStream.range(Inventory.BARE_HAND, Inventory.SIZE).boxed()
            .filter(slot -> slot < 0
                || !InventorySearch.isNearlySpent(body.inventory().get(slot), actor.around().content()))
            .max(Comparator.comparingDouble(slot -> body.digRate(cell, slot))).orElseThrow();
        body.inventory().hold(tool);
        progress += body.digRate(cell, tool) * actor.rules().mineSpeedMultiplier();
        if (progress >= 1) {
            int state = body.dimension().state(cell);
            Harvest harvest = body.finishDigging(cell);
            digging = null;
            if (harvest.verdict() == Verdict.DONE) {
                deeds.accept(Json.object("broken", state, "gained", harvest.gained(), "spilled", harvest.spilled()));
            }
        }
    }
}
