package aimc.core.steps;

import aimc.core.geometry.Pos;
import aimc.core.port.Body;
import aimc.core.port.Click;
import aimc.core.port.Container;
import aimc.core.port.Inventory;
import aimc.core.port.Stack;
import aimc.core.wire.Field;
import aimc.core.wire.Json;
import aimc.core.wire.Reason;
import aimc.core.wire.Refusal;
import com.google.gson.JsonObject;
import java.util.List;
import java.util.stream.IntStream;

/** Opens a container, makes any moves between it and the inventory, and reports what it then holds. */
public final class TransferStep implements Step {
    private static final int MAX_MOVES = 128;
    private static final int MAX_SLOTS = 1024;

    /** {@code from} is the agent's slot, or null to take from the container. */
    private record Move(Integer from, int slot, String item, int count) { }

    private final Pos at;
    private final List<Move> moves;
    private JsonObject result;

    public TransferStep(Field step) {
        at = step.get("at").cell();
        moves = !step.get("moves").isPresent() ? List.of() : step.get("moves").list(0, MAX_MOVES).stream()
            .map(move -> new Move(move.get("from").optional(from -> from.whole(0, Inventory.ALL_SLOTS - 1)),
                move.get("slot").natural(), move.get("item").text(), move.get("count").whole(1, Integer.MAX_VALUE)))
            .toList();
    }

    @Override
    public State tick(Actor actor) {
        Click click = actor.aim(at);
        Body body = actor.body();
        if (!body.dimension().isContainer(at)) {
            throw new Refusal(Reason.CHANGED, "the block at " + at + " is not a container");
        }
        if (!actor.cooldowns().canUse()) {
            return State.RUNNING;
        }
        actor.lookAt(click.point());
        actor.cooldowns().used();
        Container.Opened opened = body.open(click);
        Actor.require(opened.verdict(), "open", at);
        actor.log("opened the container at " + at + " in " + body.dimension().id());
        Container container = opened.container();
        List<Integer> moved = moves.stream().map(move -> make(move, actor, container)).toList();
        result = Json.object("moved", moved, "size", container.size(),
            "slots", InventorySearch.describe(IntStream.range(0, Math.min(container.size(), MAX_SLOTS))
                .mapToObj(container::get)
                .toList()));
        return State.DONE;
    }

    /** Nothing moves from a slot that no longer holds the item. */
    private static int make(Move move, Actor actor, Container container) {
        Inventory inventory = actor.body().inventory();
        if (move.slot() >= container.size()) {
            return 0;
        }
        Stack source = move.from() == null ? container.get(move.slot()) : inventory.get(move.from());
        if (!source.is(move.item())) {
            return 0;
        }
        int count = Math.min(move.count(), source.count());
        boolean takes = move.from() == null;
        int moved = takes ? container.extract(move.slot(), count) : container.insert(move.from(), move.slot(), count);
        actor.cargo().add(move.item(), takes ? moved : -moved, actor.around().content());
        return moved;
    }

    @Override
    public JsonObject result() {
        return result;
    }

    @Override
    public Pos focus(Actor actor) {
        return at;
    }
}
