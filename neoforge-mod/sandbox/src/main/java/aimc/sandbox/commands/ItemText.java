package aimc.sandbox.commands;

import aimc.core.content.ItemType;
import aimc.sandbox.data.Enchantment;
import aimc.sandbox.data.GameData;
import aimc.sandbox.data.Ids;
import aimc.sandbox.data.Potions;
import aimc.sandbox.items.ItemStack;
import aimc.sandbox.items.Slots;
import com.google.gson.JsonPrimitive;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.TreeMap;

/** Item stacks as commands write them: {@code iron_axe[damage=3]} in an argument, and a compound in NBT. */
final class ItemText {
    private static final String DAMAGE = "minecraft:damage";
    private static final String NAME = "minecraft:custom_name";
    private static final String ENCHANTMENTS = "minecraft:enchantments";
    private static final String STORED = "minecraft:stored_enchantments";
    private static final String POTION = "minecraft:potion_contents";
    private static final String REPAIR_COST = "minecraft:repair_cost";
    private static final List<String> COMPONENTS = List.of(DAMAGE, NAME, ENCHANTMENTS, STORED, POTION, REPAIR_COST);
    private static final int HIGHEST_LEVEL = 255;
    private static final int MOST_IN_A_SLOT = 99;

    private ItemText() { }

    /** One of the item in an argument. */
    static ItemStack parse(String text, GameData data) {
        int open = Words.find(text, '[', 0);
        Map<String, String> components = new HashMap<>();
        if (open < text.length()) {
            for (String component : Words.inside(text.substring(open), ']')) {
                String[] pair = Words.pair(component, '=');
                addComponent(components, pair[0], pair[1]);
            }
        }
        return create(text.substring(0, open), components, data);
    }

    /** Reads {@code ITEM [COUNT]}, which must fit in one slot. */
    static ItemStack nextStack(Call call) {
        ItemStack one = parse(call.words().next("an item"), call.data());
        return counted(one, call.words().hasNext() ? call.words().nextInteger(1, MOST_IN_A_SLOT) : 1, call.data());
    }

    /** Reads {@code {id:"stone",count:3}}. */
    static ItemStack fromNbt(String text, GameData data) {
        Map<String, String> tags = Nbt.compound(text, List.of("id", "count", "components", "Slot"));
        Map<String, String> components = new HashMap<>();
        Nbt.compound(tags.getOrDefault("components", "{}")).forEach((id, value) -> addComponent(components, id, value));
        ItemStack one = create(Nbt.string(Nbt.required(tags, "id", "{id:\"minecraft:stone\"}")), components, data);
        int count = Nbt.integer(tags.getOrDefault("count", "1"));
        if (count < 1 || one.isEmpty()) {
            throw new CommandError("An item must not be air or have a count below 1: " + text);
        }
        return counted(one, count, data);
    }

    /** The filled slots, as {@code /data get} prints them. */
    static String toNbt(Slots slots) {
        StringJoiner list = new StringJoiner(", ", "[", "]");
        for (int slot = 0; slot < slots.size(); slot++) {
            if (!slots.get(slot).isEmpty()) {
                list.add(toNbt(slots.get(slot), "Slot: " + slot + "b, "));
            }
        }
        return list.toString();
    }

    static String toNbt(ItemStack stack) {
        return toNbt(stack, "");
    }

    private static String toNbt(ItemStack stack, String slot) {
        StringJoiner components = new StringJoiner(", ", "components: {", "}, ").setEmptyValue("");
        if (stack.damage() > 0) {
            components.add(Nbt.quoted(DAMAGE) + ": " + stack.damage());
        }
        if (!stack.name().isEmpty()) {
            components.add(Nbt.quoted(NAME) + ": " + Nbt.quoted(new JsonPrimitive(stack.name()).toString()));
        }
        StringJoiner levels = new StringJoiner(", ", Nbt.quoted(enchantmentsOf(stack.item())) + ": {levels: {", "}}");
        new TreeMap<>(stack.enchantments()).forEach((id, level) -> levels.add(Nbt.quoted(id) + ": " + level));
        if (!stack.enchantments().isEmpty()) {
            components.add(levels.toString());
        }
        if (!stack.potion().isEmpty()) {
            components.add(Nbt.quoted(POTION) + ": {potion: " + Nbt.quoted(stack.potion()) + "}");
        }
        if (stack.repairCost() > 0) {
            components.add(Nbt.quoted(REPAIR_COST) + ": " + stack.repairCost());
        }
        return "{count: " + stack.count() + ", " + slot + components + "id: " + Nbt.quoted(stack.item()) + "}";
    }

    static ItemType type(String id, GameData data) {
        return data.item(id).orElseThrow(() -> new CommandError("Unknown item '" + Ids.full(id) + "'"));
    }

    private static void addComponent(Map<String, String> components, String id, String value) {
        if (!COMPONENTS.contains(Ids.full(id))) {
            throw CommandError.unsupported("the item component '" + id + "'",
                String.join(", ", COMPONENTS).replace("minecraft:", ""));
        }
        if (components.put(Ids.full(id), value) != null) {
            throw new CommandError("Item component '" + id + "' was repeated, but only one value can be specified");
        }
    }

    private static ItemStack create(String id, Map<String, String> components, GameData data) {
        String item = type(id, data).id();
        if (components.containsKey(item.equals(ItemStack.ENCHANTED_BOOK) ? ENCHANTMENTS : STORED)) {
            throw CommandError.unsupported("that kind of enchantments on " + item, enchantmentsOf(item));
        }
        return new ItemStack(item, 1, Nbt.integer(components.getOrDefault(DAMAGE, "0")),
            components.containsKey(NAME) ? Nbt.name(components.get(NAME)) : "",
            enchantments(components.getOrDefault(enchantmentsOf(item), "{}")),
            components.containsKey(POTION) ? potion(components.get(POTION)) : "",
            Math.max(0, Nbt.integer(components.getOrDefault(REPAIR_COST, "0"))));
    }

    private static String enchantmentsOf(String item) {
        return item.equals(ItemStack.ENCHANTED_BOOK) ? STORED : ENCHANTMENTS;
    }

    /** Reads {@code {potion:"minecraft:water"}}, or just the id. */
    private static String potion(String text) {
        String id = Ids.full(Nbt.string(!text.startsWith("{") ? text
            : Nbt.required(Nbt.compound(text, List.of("potion")), "potion", "{potion:water}")));
        if (!Potions.ALL.contains(id)) {
            throw new CommandError("Unknown potion '" + id + "'");
        }
        return id;
    }

    /** Reads {@code {levels:{efficiency:3}}}, or just the inner compound. */
    private static Map<String, Integer> enchantments(String text) {
        Map<String, String> given = Nbt.compound(text);
        if (given.containsKey("levels")) {
            given = Nbt.compound(Nbt.compound(text, List.of("levels")).get("levels"));
        }
        Map<String, Integer> levels = new HashMap<>();
        given.forEach((id, value) -> {
            int level = Nbt.integer(value);
            if (Enchantment.of(Ids.full(id)).isEmpty()) {
                throw new CommandError("Unknown enchantment '" + Ids.full(id) + "'");
            }
            if (level < 1 || level > HIGHEST_LEVEL) {
                throw new CommandError("The level of " + id + " must be from 1 to " + HIGHEST_LEVEL);
            }
            levels.put(Ids.full(id), level);
        });
        return levels;
    }

    private static ItemStack counted(ItemStack one, int count, GameData data) {
        int limit = one.type(data).stackSize();
        if (count > limit) {
            throw new CommandError(one.item() + " can only stack up to " + limit);
        }
        return one.withCount(count);
    }
}
