package aimc.sandbox.menus;

import aimc.core.geometry.Pos;
import aimc.core.port.Stack;
import aimc.sandbox.blocks.Grid;
import aimc.sandbox.data.Enchantment;
import aimc.sandbox.items.ItemStack;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Its three offers follow from the agent's seed, the item and the shelves around it. */
public final class EnchantingTable extends Bench {
    private static final int ITEM = 0;
    private static final int LAPIS = 1;
    private static final int OFFERS = 3;
    private static final int MAX_SHELVES = 15;
    private static final String LAPIS_LAZULI = "minecraft:lapis_lazuli";
    private static final String BOOK = "minecraft:book";

    private record Pick(Enchantment enchantment, int level) { }

    /** Only the first of {@code picks} is shown. */
    private record Offer(int levels, List<Pick> picks) { }

    private final int shelves;

    public EnchantingTable(User user, Pos pos) {
        super(user, "enchantment", 2);
        shelves = Math.min(MAX_SHELVES, shelvesAround(user.habitat().grid(), pos));
    }

    private static int shelvesAround(Grid grid, Pos table) {
        int found = 0;
        for (int y = 0; y <= 1; y++) {
            for (int z = -2; z <= 2; z++) {
                for (int x = -2; x <= 2; x++) {
                    boolean counts = Math.max(Math.abs(x), Math.abs(z)) == 2
                        && grid.get(table.offset(x, y, z)).in("minecraft:enchantment_power_provider")
                        && grid.get(table.offset(x / 2, y, z / 2)).in("minecraft:enchantment_power_transmitter");
                    found += counts ? 1 : 0;
                }
            }
        }
        return found;
    }

    private List<Offer> offers() {
        ItemStack stack = inputs.get(ITEM);
        int value = stack.isEmpty() || !stack.enchantments().isEmpty() ? 0 : Material.enchantability(user, stack);
        Random random = new Random(user.experience().seed());
        List<Offer> offers = new ArrayList<>();
        for (int id = 0; id < OFFERS; id++) {
            int power = random.nextInt(8) + 1 + shelves / 2 + random.nextInt(shelves + 1);
            int levels = id == 0 ? Math.max(power / 3, 1) : id == 1 ? power * 2 / 3 + 1 : Math.max(power, 2 * shelves);
            offers.add(value == 0 || levels <= id ? new Offer(0, List.of())
                : new Offer(levels, picks(stack, levels, value, new Random(user.experience().seed() + id))));
        }
        return offers;
    }

    private List<Pick> picks(ItemStack stack, int levels, int value, Random random) {
        int base = levels + 1 + random.nextInt(value / 4 + 1) + random.nextInt(value / 4 + 1);
        int power = Math.max(1, Math.round(base + base * (random.nextFloat() + random.nextFloat() - 1) * 0.15f));
        // Each is in the pool as many times as its weight.
        List<Pick> pool = new ArrayList<>();
        for (Enchantment each : Enchantment.ALL) {
            if (stack.item().equals(BOOK) || user.isTagged(stack, each.primary())) {
                IntStream.rangeClosed(1, each.maxLevel())
                    .filter(level -> each.least().at(level) <= power && power <= each.most().at(level)).max()
                    .ifPresent(level -> pool.addAll(Collections.nCopies(each.weight(), new Pick(each, level))));
            }
        }
        List<Pick> picks = new ArrayList<>();
        int chance = 2 * power;
        while (!pool.isEmpty() && (picks.isEmpty() || random.nextInt(50) <= chance)) {
            chance /= 2;
            Pick pick = pool.get(random.nextInt(pool.size()));
            picks.add(pick);
            pool.removeIf(other -> !pick.enchantment.goesWith(other.enchantment));
        }
        if (stack.item().equals(BOOK) && picks.size() > 1) {
            picks.remove(random.nextInt(picks.size()));
        }
        return picks;
    }

    @Override
    int limit(int slot, ItemStack stack) {
        return slot == ITEM ? 1 : stack.item().equals(LAPIS_LAZULI) ? Integer.MAX_VALUE : 0;
    }

    /** The item is enchanted where it lies. */
    @Override
    ItemStack result() {
        return ItemStack.EMPTY;
    }

    @Override
    void pay() { }

    @Override
    public int size() {
        return inputs.size();
    }

    /** The levels of each offer, the seed, and then each one's clue as an enchantment's number and a level. */
    @Override
    public List<Integer> numbers() {
        List<Offer> offers = offers();
        List<Integer> numbers = new ArrayList<>(offers.stream().map(Offer::levels).toList());
        numbers.add(user.experience().seed());
        offers.forEach(each -> numbers.add(
            each.picks.isEmpty() ? -1 : Enchantment.ALL.indexOf(each.picks.get(0).enchantment)));
        offers.forEach(each -> numbers.add(each.picks.isEmpty() ? -1 : each.picks.get(0).level));
        return numbers;
    }

    @Override
    public List<Button> buttons() {
        List<Offer> offers = offers();
        return IntStream.range(0, OFFERS).filter(id -> !offers.get(id).picks.isEmpty()).mapToObj(id -> {
            Pick clue = offers.get(id).picks.get(0);
            return new Button(id, clue.enchantment.id() + " " + clue.level,
                List.of(new Stack(LAPIS_LAZULI, id + 1, 0)), Stack.EMPTY, offers.get(id).levels, null);
        }).toList();
    }

    @Override
    public boolean press(int button) {
        Offer offer = button < OFFERS ? offers().get(button) : null;
        if (offer == null || offer.picks.isEmpty() || inputs.get(LAPIS).count() <= button
            || user.experience().level() < offer.levels) {
            return false;
        }
        ItemStack stack = inputs.get(ITEM);
        inputs.set(ITEM, stack.withItem(stack.item().equals(BOOK) ? ItemStack.ENCHANTED_BOOK : stack.item()).reworked(
            stack.name(), offer.picks.stream().collect(Collectors.toMap(pick -> pick.enchantment.id(), Pick::level)),
            stack.repairCost()));
        inputs.take(LAPIS, button + 1);
        user.experience().spend(button + 1);
        user.experience().reseed();
        return true;
    }
}
