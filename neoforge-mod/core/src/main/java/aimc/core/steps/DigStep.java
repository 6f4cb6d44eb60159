package aimc.core.steps;

import aimc.core.content.Fluid;
import aimc.core.content.StateFacts;
import aimc.core.content.Trait;
import aimc.core.geometry.Box;
import aimc.core.geometry.Face;
import aimc.core.geometry.Pos;
import aimc.core.port.Body;
import aimc.core.port.Click;
import aimc.core.port.Harvest;
import aimc.core.port.Inventory;
import aimc.core.port.Stack;
import aimc.core.wire.Field;
import aimc.core.wire.Json;
import aimc.core.wire.Reason;
import aimc.core.wire.Refusal;
import com.google.gson.JsonObject;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Breaks one block, taking as long as a player would. */
public final class DigStep implements Step {
    private static final int AIR_TO_RISE = 110;
    private static final int AIR_UNDER_A_ROOF = 220;
    private final Pos at;
    private final Integer expected;
    private final Set<Integer> terrain;
    private final List<Integer> tools;
    private final boolean mustHarvest;
    private final boolean mustBeNatural;
    private final boolean mustUseTool;
    private final boolean mustBeDry;
    private Click click;
    private Stack tool;
    private int state;
    private double progress;
    private int ticks;
    private JsonObject result = new JsonObject();

    public DigStep(Field step, Set<Integer> terrain) {
        at = step.get("at").cell();
        expected = step.get("expect").optional(Field::natural);
        this.terrain = terrain;
        tools = !step.get("tools").isPresent() ? List.of() : step.get("tools").list(0, Inventory.SIZE).stream()
            .map(slot -> slot.whole(0, Inventory.SIZE - 1)).toList();
        mustHarvest = step.get("harvest").flag();
        mustBeNatural = step.get("natural").flag();
        mustUseTool = step.get("insist").flag();
        mustBeDry = step.get("dry").flag();
    }

    @Override
    public State tick(Actor actor) {
        if (!actor.rules().allowMining()) {
            throw new Refusal(Reason.NOT_ALLOWED, "the server's rule allowMining is off");
        }
        requireBreath(actor);
        actor.requireReach(at);
        actor.keepToTheBottom();
        if (click == null) {
            if (expected == null && actor.known().facts(at).has(Trait.AIR)) {
                return State.ALREADY_DONE;
            }
            if (!actor.cooldowns().canDig()) {
                return State.RUNNING;
            }
            start(actor);
        }
        Body body = actor.body();
        if (actor.known().state(at) != state) {
            throw new Refusal(Reason.CHANGED, "the block at " + at + " changed while it was digging");
        }
        int slot = chooseTool(actor);
        Stack chosen = slot == Inventory.BARE_HAND ? Stack.EMPTY : body.inventory().get(slot);
        if (slot != body.inventory().held() || !chosen.equals(tool)) {
            // As for a player, changing tools starts the block afresh.
            body.inventory().hold(slot);
            tool = chosen;
            progress = 0;
        }
        actor.lookAt(click.point());
        ticks++;
        progress += body.digRate(at, slot) * actor.rules().mineSpeedMultiplier();
        if (progress < 1 - 1e-6) {
            body.showDigging(at, (int) (progress * 10));
            return State.RUNNING;
        }
        finish(actor);
        return State.DONE;
    }

    private void start(Actor actor) {
        Click aimed = actor.aim(at);
        state = actor.body().dimension().state(at);
        if (expected == null ? !terrain.contains(state) : expected != state) {
            throw new Refusal(Reason.CHANGED, "the block at " + at + " is not the one expected");
        }
        StateFacts facts = actor.around().facts(at);
        boolean liquid = facts.fluid() != Fluid.NONE && facts.hardness() >= 100;
        if (facts.hardness() < 0 || facts.has(Trait.AIR) || liquid) {
            throw new Refusal(Reason.UNBREAKABLE, "the block at " + at + " cannot be broken");
        }
        if (mustBeNatural && actor.body().dimension().wasPlaced(at)) {
            throw new Refusal(Reason.BUILT, "someone placed the block at " + at);
        }
        Actor.require(actor.body().startDigging(aimed), "break", at);
        click = aimed;
    }

    /** The fastest that gets the drop. The bare hand wins a tie, which saves wear. */
    private int chooseTool(Actor actor) {
        Body body = actor.body();
        if (mustUseTool) {
            return tools.stream().filter(slot -> !body.inventory().get(slot).isEmpty()
                    && !InventorySearch.isNearlySpent(body.inventory().get(slot), actor.around().content()))
                .findFirst().orElseThrow(() -> new Refusal(Reason.WRONG_TOOL, "it no longer has the tool for " + at));
        }
        int best = Inventory.BARE_HAND;
        boolean harvests = body.harvests(at, best);
        float rate = body.digRate(at, best);
        for (int slot : tools) {
            if (InventorySearch.isNearlySpent(body.inventory().get(slot), actor.around().content())) {
                continue;
            }
            boolean slotHarvests = body.harvests(at, slot);
            float slotRate = body.digRate(at, slot);
            if (slotHarvests == harvests ? slotRate > rate && rate < 1 : slotHarvests) {
                best = slot;
                harvests = slotHarvests;
                rate = slotRate;
            }
        }
        if (mustHarvest && !harvests) {
            throw new Refusal(Reason.WRONG_TOOL, "none of its tools gets the drop of the block at " + at);
        }
        return best;
    }

    private void finish(Actor actor) {
        Body body = actor.body();
        actor.aim(at);
        requireSoundRoof(actor, at);
        int slot = body.inventory().held();
        body.showDigging(at, -1);
        Harvest harvest = body.finishDigging(at);
        Actor.require(harvest.verdict(), "break", at);
        actor.cooldowns().broke(ticks == 1);
        result = Json.object("broken", state, "gained", harvest.gained(), "spilled", harvest.spilled());
        if (!tool.isEmpty() && !body.inventory().get(slot).item().equals(tool.item())) {
            result.addProperty("wornOut", tool.item());
        }
    }

    @Override
    public JsonObject result() {
        return result;
    }

    /** The cells that it reads are in plain view, now that the block is gone. */
    @Override
    public Optional<Refusal> danger(Actor actor) {
        return Face.ALL.stream().filter(face -> mustBeDry && click != null && face != Face.DOWN).map(at::beyond)
            .filter(pos -> actor.around().facts(pos).fluid() != Fluid.NONE).findFirst()
            .map(pos -> new Refusal(Reason.HAZARD, "the block at " + at + " held back a fluid at " + pos));
    }

    @Override
    public Pos focus(Actor actor) {
        return at;
    }

    @Override
    public void abandon(Body body) {
        tool = null;
        if (click != null) {
            body.showDigging(at, -1);
        }
    }

    /** Digging under water is slow, and is given up while there is air for the way out. */
    private static void requireBreath(Actor actor) {
        if (actor.motion().eyesInWater() && actor.body().air()
            < (actor.around().isRoofed(actor.motion().position()) ? AIR_UNDER_A_ROOF : AIR_TO_RISE)) {
            throw new Refusal(Reason.NO_AIR, "it cannot hold its breath for long enough to dig there");
        }
    }

    /** Asked as a block is about to break. Once gravel is seen to fall, a body in a shaft is past saving. */
    private static void requireSoundRoof(Actor actor, Pos block) {
        Box overhead = Box.standing(actor.motion().position().plus(0, Body.HEIGHT, 0), Body.WIDTH, 16);
        boolean above = block.y() >= overhead.y0() && block.box().overlaps(overhead);
        if (above && actor.around().facts(block.beyond(Face.UP)).has(Trait.FALLS)) {
            throw new Refusal(Reason.LOOSE_ROOF, "gravel or sand above " + block + " would fall on it");
        }
    }
}
