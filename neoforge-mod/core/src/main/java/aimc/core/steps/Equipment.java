package aimc.core.steps;

import aimc.core.content.Armour;
import aimc.core.content.Content;
import aimc.core.content.ItemType;
import aimc.core.content.Weapon;
import aimc.core.port.Body;
import aimc.core.port.Inventory;
import aimc.core.port.Stack;
import java.util.Comparator;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Chooses among the weapons, food and armour that a body carries. */
public record Equipment(Body body, Content content) {
    /** Blows that come faster fall in the ticks for which the last one leaves a mob immune. */
    private static final float MAX_BLOWS_PER_SECOND = 2;
    public static final float WEAK = 6;

    /** The slot that does most damage in a second, or the bare hand. */
    public int weapon() {
        return slots().filter(slot -> !isSpared(slot) && power(slot) > power(Weapon.FIST))
            .max(Comparator.<Integer>comparingDouble(this::power).thenComparing(slot -> stack(slot).enchanted()))
            .orElse(Inventory.BARE_HAND);
    }

    /** The wholesome food that comes nearest to the health that it lacks. */
    public Optional<Integer> meal() {
        float lack = Body.MAX_HEALTH - body.health();
        return slots().filter(slot -> stack(slot).isPlain() && type(slot).map(ItemType::food)
                .filter(food -> !food.harmful() && food.nutrition() > 0 && (!food.precious() || body.health() <= WEAK))
                .isPresent())
            .min(Comparator.comparingDouble(slot -> Math.abs(type(slot).orElseThrow().food().nutrition() - lack)));
    }

    /** Puts on each piece of its own that is better than the one worn, and takes off those that it spares. */
    public void dress(Cargo cargo) {
        Inventory inventory = body.inventory();
        for (int slot = 0; slot < Inventory.ALL_SLOTS; slot++) {
            int from = slot;
            Armour piece = type(slot).map(ItemType::armour).orElse(null);
            if (piece != null && slot == piece.slot() && isSpared(slot)) {
                IntStream.range(0, Inventory.SIZE).filter(free -> stack(free).isEmpty()).findFirst()
                    .ifPresent(free -> inventory.swap(from, free));
            } else if (piece != null && slot < Inventory.SIZE && protection(slot) > protection(piece.slot())
                && !inventory.binds(slot) && !cargo.isAllOf(stack(slot).item(), inventory)) {
                inventory.swap(slot, piece.slot());
            }
        }
    }

    Optional<ItemType> type(int slot) {
        return stack(slot).isEmpty() ? Optional.empty() : content.item(stack(slot).item());
    }

    private double protection(int slot) {
        return isSpared(slot) ? 0 : type(slot).map(ItemType::armour)
            .map(piece -> piece.points() + piece.toughness() / 4 + (stack(slot).enchanted() ? 0.1 : 0)).orElse(0.0);
    }

    private double power(int slot) {
        return power(type(slot).map(ItemType::weapon).orElse(Weapon.FIST));
    }

    private static double power(Weapon weapon) {
        return weapon.damage() * Math.min(weapon.perSecond(), MAX_BLOWS_PER_SECOND);
    }

    private boolean isSpared(int slot) {
        return InventorySearch.isNearlySpent(stack(slot), content);
    }

    private Stack stack(int slot) {
        return body.inventory().get(slot);
    }

    private Stream<Integer> slots() {
        return IntStream.range(0, Inventory.SIZE).boxed();
    }
}
