package aimc.core.server;

import aimc.core.port.Body;
import aimc.core.port.Inventory;
import aimc.core.port.Player;
import aimc.core.port.Stack;
import aimc.core.steps.InventorySearch;
import aimc.core.wire.Reason;
import aimc.core.wire.Refusal;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.IntBinaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Moves an agent's items between its hands, to a player and to the ground. */
final class ItemTransfers {
    static final int HANDING_RANGE = 6;
    private static final String NO_ROOM = "; your inventory is full, so it kept ";

    enum Hand { MAIN, OFF }

    private ItemTransfers() { }

    static Reply equip(Body body, String item, Hand hand) {
        Inventory inventory = body.inventory();
        boolean inOffHand = matches(inventory.get(Inventory.OFF_HAND), item);
        int slot = hand == Hand.OFF && inOffHand ? Inventory.OFF_HAND
            : InventorySearch.find(inventory, item, Inventory.SIZE + 1);
        if (hand == Hand.OFF) {
            if (slot != Inventory.OFF_HAND) {
                inventory.swap(slot, Inventory.OFF_HAND);
            }
            return Reply.of("holding " + item + " in the off hand");
        }
        if (slot == Inventory.OFF_HAND) {
            slot = IntStream.range(0, Inventory.SIZE).filter(free -> inventory.get(free).isEmpty()).findFirst()
                .orElse(Math.max(inventory.held(), 0));
            inventory.swap(slot, Inventory.OFF_HAND);
        }
        inventory.hold(slot);
        return Reply.of("holding " + item);
    }

    /** A null item means everything, and a null count all of it. A player out of view is refused as a far one is. */
    static Reply give(Body body, Player player, boolean isInView, String item, Integer count) {
        boolean isOwner = player.id().equals(body.owner());
        if (!isInView || !isNear(body, player)) {
            throw new Refusal(Reason.TOO_FAR, "it must be within " + HANDING_RANGE + " blocks of "
                + (isOwner ? "you to hand things over; call it with `come`"
                : player.name() + " to hand things over; send it there with `follow`"));
        }
        Inventory inventory = body.inventory();
        if (tally(inventory, item).isEmpty()) {
            throw new Refusal(Reason.NO_ITEM, item == null ? "it has nothing to give" : "it has no " + item);
        }
        Map<String, Integer> given = hand(inventory, player, item, count == null ? Integer.MAX_VALUE : count);
        if (given.isEmpty()) {
            throw new Refusal(Reason.NO_ROOM, (isOwner ? "your" : player.name() + "'s") + " inventory is full");
        }
        Map<String, Integer> kept = tally(inventory, item);
        int total = given.values().stream().mapToInt(Integer::intValue).sum();
        String note = count != null && total == count ? ""
            : !kept.isEmpty() ? (isOwner ? NO_ROOM : NO_ROOM.replace("your", "their")) + list(kept)
            : count != null ? ", which is all that it had" : "";
        return Reply.of("gave " + player.name() + " " + list(given) + note, "given", given, "kept", kept);
    }

    /** A null count means all of it. */
    static Reply drop(Body body, String item, Integer count) {
        Inventory inventory = body.inventory();
        Map<String, Integer> dropped = move(inventory, item, count == null ? Integer.MAX_VALUE : count,
            (slot, share) -> {
                inventory.drop(slot, share, body.motion().position());
                return share;
            });
        if (dropped.isEmpty()) {
            throw new Refusal(Reason.NO_ITEM, "it has no " + item);
        }
        return Reply.of("dropped " + list(dropped) + " at " + body.motion().position().cell()
            + (count != null && dropped.get(item) < count ? ", which is all that it had" : ""), "dropped", dropped);
    }

    /** That very stack, where another of its kind would not do. It gives nothing if the slot holds something else. */
    static Reply giveSlot(Body body, Player player, int slot, String item, int count) {
        if (!isNear(body, player)) {
            throw new Refusal(Reason.TOO_FAR, "it must be within " + HANDING_RANGE + " blocks of you");
        }
        Stack stack = body.inventory().get(slot);
        int moved = matches(stack, item) ? body.inventory().give(slot, Math.min(count, stack.count()), player) : 0;
        return Reply.of("ok", "given", Map.of(item, moved));
    }

    static String accept(Body body, Player player) {
        Stack taken = body.inventory().accept(player);
        return taken.isEmpty() ? "its inventory is full" : "took " + taken.count() + " " + taken.item();
    }

    static String giveBack(Body body, Player player) {
        Map<String, Integer> given = hand(body.inventory(), player, null, Integer.MAX_VALUE);
        Map<String, Integer> kept = tally(body.inventory(), null);
        return "gave you " + list(given) + (kept.isEmpty() ? "" : NO_ROOM + list(kept));
    }

    static String describe(Body body) {
        return "It carries " + list(tally(body.inventory(), null));
    }

    static boolean isNear(Body body, Player player) {
        return isWithin(HANDING_RANGE, body, player);
    }

    static boolean isWithin(int range, Body body, Player player) {
        return body.dimension().id().equals(player.dimension().id())
            && body.motion().position().distance(player.position()) <= range;
    }

    static Map<String, Integer> hand(Inventory inventory, Player player, String item, int limit) {
        return move(inventory, item, limit, (slot, share) -> inventory.give(slot, share, player));
    }

    /** {@code mover} is given a slot and a count, and says how many it moved. */
    private static Map<String, Integer> move(Inventory inventory, String item, int limit, IntBinaryOperator mover) {
        Map<String, Integer> given = new LinkedHashMap<>();
        int left = limit;
        // Asked for one of a kind, it keeps a named or worn one back.
        Comparator<Stack> order = Comparator.comparing((Stack stack) -> item != null && stack.variant() != 0)
            .thenComparing(stack -> item == null ? 0 : stack.damage());
        for (int slot : IntStream.range(0, Inventory.ALL_SLOTS).boxed()
            .sorted(Comparator.comparing(inventory::get, order)).toList()) {
            Stack stack = inventory.get(slot);
            int share = matches(stack, item) ? Math.min(left, stack.count()) : 0;
            int moved = share > 0 ? mover.applyAsInt(slot, share) : 0;
            if (moved > 0) {
                given.merge(stack.item(), moved, Integer::sum);
                left -= moved;
            }
        }
        return given;
    }

    static String list(Map<String, Integer> items) {
        return items.isEmpty() ? "nothing" : items.entrySet().stream()
            .map(entry -> entry.getValue() + " " + entry.getKey()).collect(Collectors.joining(", "));
    }

    private static Map<String, Integer> tally(Inventory inventory, String item) {
        return InventorySearch.all(inventory).stream().filter(stack -> matches(stack, item))
            .collect(Collectors.toMap(Stack::item, Stack::count, Integer::sum, LinkedHashMap::new));
    }

    private static boolean matches(Stack stack, String item) {
        return item == null ? !stack.isEmpty() : stack.is(item);
    }
}
