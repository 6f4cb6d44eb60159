package aimc.sandbox.data;

import com.google.gson.Gson;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Blocks, items, tags and recipes to add to vanilla's, as a mod would. See docs/topics/simulation.md. */
record Pack(
    int version, List<NewBlock> blocks, List<NewItem> items, Map<String, List<String>> blockTags,
    Map<String, List<String>> itemTags, List<NewRecipe> recipes
) {
    private static final int VERSION = 1;
    private static final int GRID = 3;

    record NewBlock(String id, String like, String drops) { }

    record NewItem(String id, String like, String places, Integer durability) { }

    record NewRecipe(String type, List<String> slots, int width, String result, Integer count, int ticks) { }

    /** Throws {@link IllegalArgumentException} with what is wrong. */
    static Table addTo(Table vanilla, Path file) {
        try {
            Gson gson = new Gson();
            JsonObject json = gson.fromJson(Files.readString(file), JsonObject.class);
            Pack pack = gson.fromJson(json, Pack.class);
            require(pack != null && pack.version == VERSION, "it must have \"version\": " + VERSION);
            requireKnownKeys(json, gson.toJsonTree(pack));
            return pack.extend(vanilla);
        } catch (IOException | JsonParseException | IllegalArgumentException e) {
            throw new IllegalArgumentException("cannot use the pack " + file + ": " + e.getMessage(), e);
        }
    }

    /** A key that did not survive being read is a mistyped one. */
    private static void requireKnownKeys(JsonElement given, JsonElement read) {
        require(!given.isJsonNull(), "it may hold no null");
        if (given.isJsonObject()) {
            given.getAsJsonObject().asMap().forEach((key, value) -> {
                require(read.getAsJsonObject().has(key), "`" + key + "` is an unknown key, or null");
                requireKnownKeys(value, read.getAsJsonObject().get(key));
            });
        }
        for (int i = 0; given.isJsonArray() && read.isJsonArray() && i < given.getAsJsonArray().size(); i++) {
            requireKnownKeys(given.getAsJsonArray().get(i), read.getAsJsonArray().get(i));
        }
    }

    private Table extend(Table table) {
        Map<String, Table.BlockRow> allBlocks = new LinkedHashMap<>();
        Map<String, Table.ItemRow> allItems = new LinkedHashMap<>();
        table.blocks().forEach(row -> allBlocks.put(Ids.full(row.id()), row));
        table.items().forEach(row -> allItems.put(Ids.full(row.id()), row));
        List<String[][][]> drops = new ArrayList<>(Arrays.asList(table.drops()));
        for (NewBlock block : listed(blocks)) {
            Table.BlockRow like = allBlocks.get(known(allBlocks, "block", block.like));
            drops.add(block.drops == null ? new String[0][][] : new String[][][] {{{block.drops, "1", "1"}}});
            allBlocks.put(fresh(allBlocks, block.id), new Table.BlockRow(block.id, like.properties(), like.initial(),
                like.facts(), new int[] {drops.size() - 1}, Map.of(), like.colours(), like.emission(),
                like.opacity()));
        }
        for (NewItem item : listed(items)) {
            Table.ItemRow like = allItems.get(known(allItems, "item", item.like));
            allItems.put(fresh(allItems, item.id), like.renamed(item.id,
                item.places == null ? null : known(allBlocks, "block", item.places),
                Objects.requireNonNullElse(item.durability, like.durability())));
        }
        listed(blocks).stream().map(NewBlock::drops).filter(Objects::nonNull)
            .forEach(drop -> known(allItems, "item", drop));
        Map<String, List<String>> oldTags = merged(table.itemTags(), null, allItems);
        Map<String, List<String>> newTags = merged(table.itemTags(), itemTags, allItems);
        List<Table.RecipeRow> allRecipes = widened(table.recipes(), oldTags, newTags);
        listed(recipes).forEach(recipe -> allRecipes.add(row(recipe, allRecipes.size(), allItems, newTags,
            listed(blocks).stream().anyMatch(block -> block.id.equals(recipe.type)))));
        return new Table(table.format(), table.shapes(), table.facts(), drops.toArray(new String[0][][][]),
            List.copyOf(allBlocks.values()), List.copyOf(allItems.values()),
            merged(table.blockTags(), blockTags, allBlocks), newTags, allRecipes, table.entities(), table.mobs());
    }

    /** The table spells tags out, so a slot that takes just the items of a tag is taken to mean that tag. */
    private static List<Table.RecipeRow> widened(
        List<Table.RecipeRow> rows, Map<String, List<String>> oldTags, Map<String, List<String>> newTags
    ) {
        Map<Set<String>, List<String>> wider = new HashMap<>();
        oldTags.forEach((tag, members) -> {
            if (members.size() > 1 && newTags.get(tag).size() > members.size()) {
                wider.put(new HashSet<>(members), newTags.get(tag));
            }
        });
        return rows.stream().map(row -> new Table.RecipeRow(row.id(), row.type(),
            row.slots().stream().map(slot -> wider.getOrDefault(new HashSet<>(Table.fullIds(slot)), slot)).toList(),
            row.width(), row.result(), row.count(), row.ticks())).collect(Collectors.toCollection(ArrayList::new));
    }

    private static Table.RecipeRow row(
        NewRecipe recipe, int number, Map<String, ?> items, Map<String, List<String>> tags, boolean isForMachine
    ) {
        String result = known(items, "item", recipe.result);
        List<List<String>> slots = listed(recipe.slots).stream().map(slot -> slot.isEmpty() ? List.<String>of()
            : slot.startsWith("#") ? tags.get(known(tags, "item tag", slot.substring(1)))
            : List.of(known(items, "item", slot))).toList();
        int count = Objects.requireNonNullElse(recipe.count, 1);
        int rows = recipe.width > 0 ? slots.size() / recipe.width : 0;
        boolean fits = recipe.type != null ? (slots.size() == 1 || isForMachine) && recipe.ticks > 0 : recipe.width == 0
            ? slots.size() <= GRID * GRID : recipe.width <= GRID && rows <= GRID && rows * recipe.width == slots.size();
        require(fits && count > 0 && slots.stream().anyMatch(slot -> !slot.isEmpty()), "the recipe for " + result
            + " needs a count above 0, and whole rows of a 3 x 3 grid or, with a type, one slot and ticks");
        return new Table.RecipeRow(result + "_" + number, Objects.requireNonNullElse(recipe.type, "crafting"), slots,
            recipe.width, result, count, recipe.ticks);
    }

    private static Map<String, List<String>> merged(
        Map<String, List<String>> tags, Map<String, List<String>> added, Map<String, ?> ids
    ) {
        Map<String, List<String>> all = new LinkedHashMap<>();
        Stream.of(tags, added).filter(Objects::nonNull).forEach(source -> source.forEach((tag, members) ->
            members.forEach(member -> all.computeIfAbsent(Ids.full(tag), key -> new ArrayList<>())
                .add(known(ids, "member of " + tag, member)))));
        tags.keySet().forEach(tag -> all.putIfAbsent(Ids.full(tag), List.of()));
        return all;
    }

    private static String known(Map<String, ?> ids, String kind, String id) {
        require(id != null && ids.containsKey(Ids.full(id)), "there is no " + kind + " `" + id + "`");
        return Ids.full(id);
    }

    private static String fresh(Map<String, ?> ids, String id) {
        require(id != null && id.matches("[a-z0-9_]+:[a-z0-9_]+") && !ids.containsKey(id),
            "`" + id + "` must be a new id with a namespace, such as mymod:tin_ore");
        return id;
    }

    private static <T> List<T> listed(List<T> entries) {
        return entries == null ? List.of() : entries;
    }

    private static void require(boolean holds, String otherwise) {
        if (!holds) {
            throw new IllegalArgumentException(otherwise);
        }
    }
}
