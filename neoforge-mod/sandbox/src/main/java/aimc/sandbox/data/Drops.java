package aimc.sandbox.data;

import aimc.core.port.Stack;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;

/** What a block drops. Each pool is rolled by itself, and gives one of its outcomes or nothing. */
record Drops(List<List<Outcome>> pools) {
    record Outcome(String item, int count, double chance) { }

    /** Reads pools of {@code [item, count, chance]}. */
    static Drops of(String[][][] rows) {
        List<List<Outcome>> pools = new ArrayList<>();
        for (String[][] row : rows) {
            List<Outcome> pool = new ArrayList<>();
            for (String[] outcome : row) {
                int count = Integer.parseInt(outcome[1]);
                pool.add(new Outcome(Ids.full(outcome[0]), count, Double.parseDouble(outcome[2])));
            }
            pools.add(pool);
        }
        return new Drops(pools);
    }

    List<Stack> roll(Random random) {
        List<Stack> stacks = new ArrayList<>();
        for (List<Outcome> pool : pools) {
            double roll = random.nextDouble();
            for (Outcome outcome : pool) {
                roll -= outcome.chance;
                if (roll < 0) {
                    stacks.add(new Stack(outcome.item, outcome.count, 0));
                    break;
                }
            }
        }
        return stacks;
    }

    Map<String, Double> mean() {
        Map<String, Double> mean = new LinkedHashMap<>();
        for (List<Outcome> pool : pools) {
            pool.forEach(outcome -> mean.merge(outcome.item, outcome.count * outcome.chance, Double::sum));
        }
        return mean;
    }
}
