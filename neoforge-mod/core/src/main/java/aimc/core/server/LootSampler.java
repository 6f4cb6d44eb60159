package aimc.core.server;

import aimc.core.port.LootTables;
import aimc.core.port.Stack;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Estimates what a loot table gives by rolling it, and stops as soon as more rolls would tell nothing new. */
final class LootSampler {
    /** Loot that is the same this many times is taken to be fixed. That misses gravel's flint once in 25,000. */
    private static final int STEADY = 96;
    /** A table that gives nothing this many times is taken to be empty. That misses jungle leaves once in 100,000. */
    private static final int EMPTY = 256;
    private static final int VARIED = 1024;
    /** For a table that mostly gives nothing, as leaves do. That misses their apples once in 28,000. */
    private static final int SPARSE = 2048;

    private LootSampler() { }

    /** The mean count of each item. */
    static Map<String, Double> mean(LootTables.Table table) {
        return mean(table, SPARSE);
    }

    /** The same, from no more than that many rolls. */
    static Map<String, Double> mean(LootTables.Table table, int most) {
        Map<String, Double> total = new TreeMap<>();
        List<Stack> first = null;
        boolean steady = true;
        int rolls = 0;
        int blanks = 0;
        do {
            List<Stack> drops = table.roll();
            first = first == null ? drops : first;
            steady = steady && drops.equals(first);
            blanks += drops.isEmpty() ? 1 : 0;
            for (Stack drop : drops) {
                total.merge(drop.item(), (double) drop.count(), Double::sum);
            }
        } while (++rolls < Math.min(most, enough(steady, blanks * 2 > rolls)));
        int made = rolls;
        total.replaceAll((item, count) -> count / made);
        return total;
    }

    private static int enough(boolean steady, boolean mostlyBlank) {
        if (steady) {
            return mostlyBlank ? EMPTY : STEADY;
        }
        return mostlyBlank ? SPARSE : VARIED;
    }
}
