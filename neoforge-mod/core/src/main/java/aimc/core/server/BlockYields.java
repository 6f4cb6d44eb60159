package aimc.core.server;

import aimc.core.content.BlockType;
import aimc.core.port.LootTables;
import aimc.core.wire.Json;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Finds each item that a block can give, and one state and tool that give it, without trying every state. */
final class BlockYields {
    private static final int GLANCE = 4;
    private static final int CRAFTED_ROLLS = 8;
    /** Less than this, in another state or with another tool, may be a rare drop that the first rolls missed. */
    private static final double TELLING = 0.25;
    private static final List<String> TOOLS = Arrays.asList(null, "minecraft:shears", LootTables.SILK_TOUCH);

    /** {@code tool} is null for an ordinary correct one. */
    record Yield(String item, double mean, int state, String tool) { }

    private final LootTables tables;
    private final BlockType block;
    private final Map<String, Yield> found = new LinkedHashMap<>();
    private final Map<Integer, Map<String, Double>> means = new HashMap<>();

    private BlockYields(LootTables tables, BlockType block) {
        this.tables = tables;
        this.block = block;
    }

    /** Most blocks are crafted and give themselves back, which a few rolls show. Any other gets a full search. */
    static List<Yield> of(LootTables tables, BlockType block, boolean crafted) {
        if (crafted && LootSampler.mean(tables.block(block.defaultState(), null), CRAFTED_ROLLS)
            .equals(Map.of(block.id(), 1.0))) {
            return List.of(new Yield(block.id(), 1, block.defaultState(), null));
        }
        return new BlockYields(tables, block).search();
    }

    private List<Yield> search() {
        int usual = usualState();
        note(usual, null, 0);
        List<Integer> states = Stream.concat(Stream.of(usual), block.properties().entrySet().stream()
            .flatMap(property -> Stream.of(0, property.getValue().size() - 1)
                .map(index -> block.with(usual, property.getKey(), index)))).distinct().toList();
        for (String tool : TOOLS) {
            for (int state : states) {
                if (!found.keySet().containsAll(LootSampler.mean(tables.block(state, tool), GLANCE).keySet())) {
                    note(state, tool, TELLING);
                }
            }
        }
        return List.copyOf(found.values());
    }

    /** The ripe state of what gives more with age, and otherwise the default. */
    private int usualState() {
        List<String> ages = block.properties().get("age");
        if (ages == null) {
            return block.defaultState();
        }
        int ripe = block.with(block.defaultState(), "age", ages.size() - 1);
        Map<String, Double> young = mean(block.defaultState(), null);
        boolean ripens = mean(ripe, null).entrySet().stream()
            .anyMatch(drop -> drop.getValue() > young.getOrDefault(drop.getKey(), 0.0) + TELLING);
        return ripens ? ripe : block.defaultState();
    }

    private void note(int state, String tool, double above) {
        mean(state, tool).forEach((item, mean) -> {
            if (mean > above) {
                found.putIfAbsent(item, new Yield(item, Json.rounded(mean), state, tool));
            }
        });
    }

    private Map<String, Double> mean(int state, String tool) {
        return tool != null ? LootSampler.mean(tables.block(state, tool))
            : means.computeIfAbsent(state, key -> LootSampler.mean(tables.block(state, null)));
    }
}
