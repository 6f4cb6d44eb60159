package aimc.sandbox.items;

import aimc.core.content.ItemType;
import aimc.core.port.Stack;
import aimc.sandbox.data.GameData;
import aimc.sandbox.data.Ids;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;

/**
 * Some of one item.
 *
 * @param item a full id
 * @param damage uses spent
 * @param name a custom name, otherwise empty
 * @param enchantments levels by full id, which for an enchanted book are those that it stores
 * @param potion the full id of the potion in it, otherwise empty
 * @param repairCost the levels that earlier work adds at an anvil
 */
public record ItemStack(
    String item, int count, int damage, String name, Map<String, Integer> enchantments, String potion, int repairCost
) {
    public static final String ENCHANTED_BOOK = "minecraft:enchanted_book";
    public static final ItemStack EMPTY = new ItemStack(Stack.EMPTY.item(), 0);

    public ItemStack {
        if (count < 0 || damage < 0) {
            throw new IllegalArgumentException("a stack of " + item + " cannot have a negative count or damage");
        }
        name = Objects.requireNonNullElse(name, "");
        enchantments = Map.copyOf(enchantments);
        potion = Objects.requireNonNullElse(potion, "");
    }

    public ItemStack(String item, int count, int damage, String name, Map<String, Integer> enchantments) {
        this(item, count, damage, name, enchantments, "", 0);
    }

    public ItemStack(String item, int count, int damage, String name) {
        this(item, count, damage, name, Map.of());
    }

    public ItemStack(String item, int count) {
        this(item, count, 0, "");
    }

    public static ItemStack of(Stack stack) {
        return new ItemStack(stack.item(), stack.count(), stack.damage(), "", stack.enchantments(), stack.potion(), 0);
    }

    public boolean isEmpty() {
        return count == 0 || item.equals(Stack.EMPTY.item());
    }

    public ItemStack withCount(int newCount) {
        return newCount == 0 ? EMPTY : new ItemStack(item, newCount, damage, name, enchantments, potion, repairCost);
    }

    public ItemStack withDamage(int newDamage) {
        return new ItemStack(item, count, newDamage, name, enchantments, potion, repairCost);
    }

    public ItemStack withItem(String other) {
        return new ItemStack(other, count, damage, name, enchantments, potion, repairCost);
    }

    /** As a table, an anvil or a grindstone leaves it. */
    public ItemStack reworked(String newName, Map<String, Integer> levels, int newRepairCost) {
        return new ItemStack(item, count, damage, newName, levels, potion, newRepairCost);
    }

    public ItemStack withPotion(String id) {
        return new ItemStack(item, count, damage, name, enchantments, Ids.full(id), repairCost);
    }

    public boolean stacksWith(ItemStack other) {
        return item.equals(other.item) && damage == other.damage && name.equals(other.name)
            && enchantments.equals(other.enchantments) && potion.equals(other.potion)
            && repairCost == other.repairCost;
    }

    /** Of an enchantment such as {@code efficiency}, or 0. */
    public int level(String enchantment) {
        return item.equals(ENCHANTED_BOOK) ? 0 : enchantments.getOrDefault(Ids.full(enchantment), 0);
    }

    public ItemType type(GameData data) {
        return data.item(item).orElseThrow(() -> new IllegalArgumentException("no item `" + item + "`"));
    }

    public Stack describe() {
        boolean asMade = name.isEmpty() && enchantments.isEmpty() && potion.isEmpty() && repairCost == 0;
        int variant = asMade ? 0 : Objects.hash(name, enchantments, potion, repairCost) << 1 | 1;
        return isEmpty() ? Stack.EMPTY
            : new Stack(item, count, damage, name, variant, potion, new TreeMap<>(enchantments));
    }
}
