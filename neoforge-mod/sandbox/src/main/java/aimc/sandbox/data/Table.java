package aimc.sandbox.data;

import aimc.core.content.Fluid;
import aimc.core.content.ItemType;
import aimc.core.content.Recipe;
import aimc.core.content.Tool;
import aimc.core.content.Trait;
import com.google.gson.Gson;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.GZIPInputStream;

/** The resource that {@code tools/gamedata} writes, as it is stored. Its ids have no namespace. */
record Table(
    int format, double[][][] shapes, List<FactsRow> facts, String[][][][] drops, List<BlockRow> blocks,
    List<ItemRow> items, Map<String, List<String>> blockTags, Map<String, List<String>> itemTags,
    List<RecipeRow> recipes, List<EntityType> entities, List<Species> mobs
) {
    private static final int FORMAT = 1;
    private static final String RESOURCE = "gamedata.json.gz";

    static Table read() {
        try (InputStream stream = Table.class.getResourceAsStream(RESOURCE)) {
            if (stream == null) {
                throw new IllegalStateException("the sandbox was built without " + RESOURCE);
            }
            Table table = new Gson().fromJson(
                new InputStreamReader(new GZIPInputStream(stream), StandardCharsets.UTF_8), Table.class);
            if (table.format != FORMAT) {
                throw new IllegalStateException(RESOURCE + " has format " + table.format + ", not " + FORMAT);
            }
            return table;
        } catch (IOException e) {
            throw new UncheckedIOException("cannot read " + RESOURCE, e);
        }
    }

    static List<String> fullIds(List<String> ids) {
        String[] full = new String[ids.size()];
        for (int i = 0; i < full.length; i++) {
            full[i] = Ids.full(ids.get(i));
        }
        return List.of(full);
    }

    record FactsRow(
        int shape, float shift, int sturdy, int covers, boolean blocksMotion, float hardness, Fluid fluid, int level,
        float friction, float speed, float jump, List<Trait> traits
    ) { }

    /** {@code facts} and the drops are indexes. Each array has an entry for each state, or one that all share. */
    record BlockRow(
        String id, LinkedHashMap<String, List<String>> properties, int initial, int[] facts, int[] drops,
        Map<String, int[]> dropsWith, int[] colours, int[] emission, int[] opacity
    ) {
        static int pick(int[] column, int offset) {
            return column[column.length == 1 ? 0 : offset];
        }
    }

    record ItemRow(String id, int stack, int durability, String places, ToolRow tool, int fuel, String remainder) {
        ItemRow renamed(String newId, String block, int uses) {
            return new ItemRow(newId, stack, uses, block, tool, fuel, remainder);
        }

        ItemType toItem() {
            return new ItemType(Ids.full(id), stack, durability, places == null ? null : Ids.full(places),
                tool == null ? null : tool.toTool(), fuel, remainder == null ? null : Ids.full(remainder));
        }
    }

    record ToolRow(List<Tool.Rule> rules, float speed, int wear) {
        Tool toTool() {
            List<Tool.Rule> full = rules.stream()
                .map(rule -> new Tool.Rule(fullIds(rule.blocks()), rule.speed(), rule.correct())).toList();
            return new Tool(full, speed, wear);
        }
    }

    record RecipeRow(String id, String type, List<List<String>> slots, int width, String result, int count, int ticks) {
        Recipe toRecipe() {
            return new Recipe(Ids.full(id), Ids.full(type), slots.stream().map(Table::fullIds).toList(), width,
                Ids.full(result), count, ticks);
        }
    }
}
