package aimc.core.server;

import aimc.core.content.BlockType;
import aimc.core.port.LootTables;
import aimc.core.wire.Json;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Finds each item that a block can give, and one state and tool that give it, without trying every state. */
final class BlockYields {
    static final int ROLLS = 1024;
    private static final int GLANCE = 4;
    /** Less than this, in another state or with shears, may be a rare drop that the first rolls missed. */
    private static final double TELLING = 0.25;
    private static final List<String> TOOLS = Arrays.asList(null, "minecraft:shears");

    /** {@code tool} is null for an ordinary correct one. */
    record Yield(String item, double mean, int state, String tool) { }

    private final LootTables tables;
    private final BlockType block;
    private final Map<String, Yield> found = new LinkedHashMap<>();

    private BlockYields(LootTables tables, BlockType block) {
        this.tables = tables;
        this.block = block;
    }

    static List<Yield> of(LootTables tables, BlockType block) {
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
                if (!found.keySet().containsAll(tables.blockDrops(state, tool, GLANCE).keySet())) {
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
        Map<String, Double> young = tables.blockDrops(block.defaultState(), null, ROLLS);
        boolean ripens = tables.blockDrops(ripe, null, ROLLS).entrySet().stream()
            .anyMatch(drop -> drop.getValue() > young.getOrDefault(drop.getKey(), 0.0) + TELLING);
        return ripens ? ripe : block.defaultState();
    }

    private void note(int state, String tool, double above) {
        tables.blockDrops(state, tool, ROLLS).forEach((item, mean) -> {
            if (mean > above) {
                found.putIfAbsent(item, new Yield(item, Json.rounded(mean), state, tool));
            }
        });
    }
}
