package aimc.sandbox.menus;

import aimc.sandbox.data.Enchantment;
import aimc.sandbox.items.ItemStack;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** It joins two worn items, and turns all enchantments but curses into experience. */
public final class Grindstone extends Bench {
    private static final int BONUS_PERCENT = 5;

    public Grindstone(User user) {
        super(user, "grindstone", 2);
    }

    @Override
    int limit(int slot, ItemStack stack) {
        return user.durability(stack) > 0 || !stack.enchantments().isEmpty() ? 1 : 0;
    }

    private List<ItemStack> filled() {
        return Stream.of(inputs.get(0), inputs.get(1)).filter(stack -> !stack.isEmpty()).toList();
    }

    @Override
    ItemStack result() {
        List<ItemStack> filled = filled();
        ItemStack made = filled.isEmpty() ? ItemStack.EMPTY : filled.get(0);
        int life = user.durability(made);
        if (filled.size() < 2 ? made.enchantments().isEmpty()
            : life == 0 || !made.item().equals(filled.get(1).item())) {
            return ItemStack.EMPTY;
        }
        if (filled.size() == 2) {
            made = made.withDamage(
                Math.max(0, made.damage() + filled.get(1).damage() - life - life * BONUS_PERCENT / 100));
        }
        Map<String, Integer> curses = new HashMap<>();
        filled.forEach(stack -> curses.putAll(stack.enchantments()));
        curses.keySet().removeIf(id -> !Enchantment.of(id).orElseThrow().isCurse());
        made = made.reworked(made.name(), curses, (1 << curses.size()) - 1);
        return curses.isEmpty() && made.item().equals(ItemStack.ENCHANTED_BOOK)
            ? made.withItem("minecraft:book") : made;
    }

    @Override
    void pay() {
        int power = 0;
        for (ItemStack stack : inputs.takeAll()) {
            for (Map.Entry<String, Integer> entry : stack.enchantments().entrySet()) {
                Enchantment enchantment = Enchantment.of(entry.getKey()).orElseThrow();
                power += enchantment.isCurse() ? 0 : enchantment.least().at(entry.getValue());
            }
        }
        int half = (power + 1) / 2;
        user.experience().gain(half, Math.max(half, 2 * half - 1));
    }
}
