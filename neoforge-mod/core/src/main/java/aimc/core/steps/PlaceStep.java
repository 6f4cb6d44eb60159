package aimc.core.steps;

import aimc.core.content.Trait;
import aimc.core.geometry.Box;
import aimc.core.geometry.Face;
import aimc.core.geometry.Pos;
import aimc.core.geometry.Vec;
import aimc.core.port.Body;
import aimc.core.port.Click;
import aimc.core.port.Inventory;
import aimc.core.port.Verdict;
import aimc.core.wire.Field;
import aimc.core.wire.Json;
import aimc.core.wire.Reason;
import aimc.core.wire.Refusal;
import com.google.gson.JsonObject;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Places a block against a neighbour that the body can see. */
public final class PlaceStep implements Step {
    private static final List<Face> SUPPORTS =
        List.of(Face.DOWN, Face.NORTH, Face.SOUTH, Face.WEST, Face.EAST, Face.UP);
    private static final int JUMP_TICKS = 30;
    /** It rises more slowly than this only at the top of a jump. */
    private static final double AT_THE_TOP = 0.05;

    private final Pos at;
    private final String item;
    private final boolean underfoot;
    private final boolean hops;
    private final boolean lasting;
    private final PlacementSearch wanted;
    private boolean rose;
    private int ticks;
    private int placed;

    public PlaceStep(Field step) {
        at = step.get("at").cell();
        item = step.get("item").text();
        underfoot = step.get("jump").flag();
        hops = step.get("hop").flag();
        lasting = step.get("lasting").flag();
        wanted = PlacementSearch.of(step);
    }

    @Override
    public State tick(Actor actor) {
        if (!actor.rules().allowPlacing()) {
            throw new Refusal(Reason.NOT_ALLOWED, "the server's rule allowPlacing is off");
        }
        Body body = actor.body();
        int slot = InventorySearch.find(body.inventory(), item, Inventory.SIZE);
        if (hops && !isAtTheTop(actor)) {
            return jump(actor);
        }
        actor.requireReach(at);
        if (!actor.known().facts(at).has(Trait.REPLACEABLE) && !adds(actor)) {
            throw new Refusal(Reason.CHANGED, "there is a block at " + at + " already");
        }
        if (underfoot && actor.motion().position().y() < at.y() + 1) {
            return jump(actor);
        }
        if (!actor.cooldowns().canUse()) {
            return State.RUNNING;
        }
        List<Click> clicks = clicks(actor);
        body.inventory().hold(slot);
        actor.cooldowns().used();
        Actor.require(wanted == null ? placeAnyhow(actor, clicks) : placeAsWanted(actor, clicks),
            "place " + item + " at", at);
        placed = body.dimension().state(at);
        // A sapling is left out, so that the tree that it becomes can be felled.
        body.dimension().notePlaced(at, lasting && !actor.known().content().facts(placed).collision().isEmpty());
        return State.DONE;
    }

    private boolean isAtTheTop(Actor actor) {
        boolean rising = actor.motion().velocity().y() >= AT_THE_TOP;
        rose |= rising;
        return rose && !rising;
    }

    private State jump(Actor actor) {
        if (++ticks > JUMP_TICKS) {
            throw new Refusal(Reason.BLOCKED, "there is no room to jump at " + at);
        }
        if (actor.motion().onGround() || !actor.isAirborne()) {
            actor.jump();
        }
        return State.RUNNING;
    }

    /** Whether it adds to the block that is there, as a second slab does. */
    private boolean adds(Actor actor) {
        int there = wanted == null ? -1 : actor.known().state(at);
        return there >= 0 && actor.known().content().blockOf(there).has(wanted.state());
    }

    private Verdict placeAnyhow(Actor actor, List<Click> clicks) {
        Verdict verdict = Verdict.NO_EFFECT;
        for (int i = 0; i < clicks.size() && verdict == Verdict.NO_EFFECT; i++) {
            actor.lookAt(clicks.get(i).point());
            verdict = actor.body().place(at, clicks.get(i));
        }
        return verdict;
    }

    private Verdict placeAsWanted(Actor actor, List<Click> clicks) {
        PlacementSearch.Aim aim = wanted.choose(actor, at, clicks);
        if (aim == null) {
            return Verdict.NO_EFFECT;
        }
        actor.body().control(aim.look());
        Verdict verdict = actor.body().place(at, aim.click());
        actor.lookAt(aim.click().point());
        return verdict;
    }

    private List<Click> clicks(Actor actor) {
        List<Face> solid = SUPPORTS.stream()
            .filter(side -> !actor.known().facts(at.beyond(side)).has(Trait.REPLACEABLE)).toList();
        if (solid.isEmpty() && !adds(actor)) {
            throw new Refusal(Reason.NO_SUPPORT, "there is no block next to " + at + " to place against");
        }
        Stream<Click> beside = solid.stream().flatMap(side -> clicksOn(actor, at.beyond(side), side.opposite()));
        Stream<Click> onItself = !adds(actor) ? Stream.empty()
            : Face.ALL.stream().flatMap(face -> actor.sight().aims(at, face));
        Set<List<Object>> seen = new HashSet<>();
        List<Click> clicks = Stream.concat(beside, onItself).filter(click -> seen.add(part(click))).toList();
        if (clicks.isEmpty()) {
            throw new Refusal(Reason.NO_SIGHT, "cannot see a face to place against at " + at);
        }
        return clicks;
    }

    private Stream<Click> clicksOn(Actor actor, Pos block, Face face) {
        if (wanted == null) {
            return actor.sight().aim(block, face).stream();
        }
        // The side of a slab has only one half to click.
        List<Box> shape = actor.known().facts(block).collision();
        return actor.sight().aims(block, face).filter(click -> face.dy() != 0 || shape.isEmpty() || shape.stream()
            .anyMatch(box -> box.y0() <= click.point().y() - block.y() && click.point().y() - block.y() <= box.y1()));
    }

    /** Clicks on the same part of a face place the same. */
    private static List<Object> part(Click click) {
        Vec offset = click.point().minus(click.block().centre());
        return List.of(click.block(), click.face(), Math.signum(offset.x()), offset.y() > 0, Math.signum(offset.z()));
    }

    @Override
    public JsonObject result() {
        return Json.object("placed", placed, "item", item);
    }

    @Override
    public Pos focus(Actor actor) {
        return at;
    }
}
