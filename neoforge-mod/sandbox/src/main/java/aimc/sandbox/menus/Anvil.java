package aimc.sandbox.menus;

import aimc.core.geometry.Pos;
import aimc.sandbox.blocks.Grid;
import aimc.sandbox.data.BlockState;
import aimc.sandbox.data.Enchantment;
import aimc.sandbox.items.ItemStack;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** It mends, joins enchantments and renames, for the levels that its one number shows. */
public final class Anvil extends Bench {
    private static final int TOO_EXPENSIVE = 40;
    private static final int MAX_NAME = 50;
    private static final int BONUS_PERCENT = 12;
    private static final double WEAR_CHANCE = 0.12;
    private static final List<String> STAGES =
        List.of("minecraft:anvil", "minecraft:chipped_anvil", "minecraft:damaged_anvil", "minecraft:air");

    /** {@code used} is how many of the second input it takes. */
    private record Work(ItemStack made, int levels, int used) {
        static final Work NONE = new Work(ItemStack.EMPTY, 0, 0);
    }

    private final Pos pos;
    private String name = "";

    public Anvil(User user, Pos pos) {
        super(user, "anvil", 2);
        this.pos = pos;
    }

    /** As in the game, an item loses its name unless that is typed in. */
    private Work work() {
        ItemStack first = inputs.get(0);
        ItemStack second = inputs.get(1);
        Work work = first.isEmpty() ? Work.NONE : second.isEmpty() ? new Work(first, 0, 0)
            : Material.mends(user, second, first) ? mended(first, second) : joined(first, second);
        int renaming = name.equals(first.name()) ? 0 : 1;
        if (work.made.isEmpty() || work.levels + renaming == 0) {
            return Work.NONE;
        }
        int levels = first.repairCost() + second.repairCost() + work.levels + renaming;
        int history = Math.max(first.repairCost(), second.repairCost());
        boolean onlyRenames = work.levels == 0;
        ItemStack made = work.made.reworked(name, work.made.enchantments(), onlyRenames ? history : 2 * history + 1);
        levels = onlyRenames ? Math.min(levels, TOO_EXPENSIVE - 1) : levels;
        return new Work(levels < TOO_EXPENSIVE ? made : ItemStack.EMPTY, levels, work.used);
    }

    private Work mended(ItemStack stack, ItemStack pieces) {
        int each = user.durability(stack) / 4;
        int used = Math.min(pieces.count(), (stack.damage() + each - 1) / each);
        return used == 0 ? Work.NONE
            : new Work(stack.withDamage(Math.max(0, stack.damage() - used * each)), used, used);
    }

    private Work joined(ItemStack first, ItemStack second) {
        boolean isBook = second.item().equals(ItemStack.ENCHANTED_BOOK);
        int life = user.durability(first);
        if (!isBook && (life == 0 || !first.item().equals(second.item()))) {
            return Work.NONE;
        }
        int damage = isBook ? first.damage()
            : Math.max(0, first.damage() + second.damage() - life - life * BONUS_PERCENT / 100);
        int levels = damage < first.damage() ? 2 : 0;
        Map<String, Integer> all = new HashMap<>(first.enchantments());
        boolean anyFits = second.enchantments().isEmpty();
        for (Map.Entry<String, Integer> entry : new TreeMap<>(second.enchantments()).entrySet()) {
            Enchantment added = Enchantment.of(entry.getKey()).orElseThrow();
            int clashes = (int) all.keySet().stream().map(id -> Enchantment.of(id).orElseThrow())
                .filter(other -> other != added && !added.goesWith(other)).count();
            levels += clashes;
            if (clashes == 0
                && (user.isTagged(first, added.supported()) || first.item().equals(ItemStack.ENCHANTED_BOOK))) {
                int had = all.getOrDefault(added.id(), 0);
                int level = had == entry.getValue() ? had + 1 : Math.max(had, entry.getValue());
                all.put(added.id(), Math.min(level, added.maxLevel()));
                levels += all.get(added.id()) * (isBook ? Math.max(1, added.anvilCost() / 2) : added.anvilCost());
                anyFits = true;
            }
        }
        return anyFits ? new Work(first.withDamage(damage).reworked(first.name(), all, 0), levels, second.count())
            : Work.NONE;
    }

    @Override
    ItemStack result() {
        return work().made;
    }

    @Override
    boolean canPay() {
        return user.experience().level() >= work().levels && stage() < STAGES.size() - 1;
    }

    private int stage() {
        return STAGES.indexOf(user.habitat().grid().get(pos).block());
    }

    @Override
    void pay() {
        Work work = work();
        user.experience().spend(work.levels);
        inputs.set(0, ItemStack.EMPTY);
        inputs.take(1, work.used);
        Grid grid = user.habitat().grid();
        if (grid.random().nextDouble() < WEAR_CHANCE) {
            BlockState next = user.data().parseState(STAGES.get(stage() + 1));
            grid.set(pos, next.is("minecraft:air") ? next : next.with("facing", grid.get(pos).get("facing")));
        }
    }

    @Override
    public List<Integer> numbers() {
        return List.of(work().levels);
    }

    @Override
    public boolean name(String text) {
        if (text.length() > MAX_NAME) {
            return false;
        }
        name = text.isBlank() ? "" : text;
        return true;
    }
}
