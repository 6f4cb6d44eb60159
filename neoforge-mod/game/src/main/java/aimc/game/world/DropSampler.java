package aimc.game.world;

import aimc.game.Aimc;
import aimc.game.content.LiveContent;
import aimc.game.entity.AgentEntity;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.item.ItemStack;
import net.minecraft.world.item.Items;
import net.minecraft.world.level.block.Block;
import net.minecraft.world.level.block.state.BlockState;

/** Finds what blocks drop by rolling their loot, as the tables cannot be read. Good until data packs reload. */
final class DropSampler {
    private static final int ROLLS = 256;

    private final ServerLevel level;
    private final Map<Integer, Map<String, Double>> known = new HashMap<>();

    DropSampler(ServerLevel level) {
        this.level = level;
    }

    Map<String, Double> meanDrops(int state) {
        return known.computeIfAbsent(state,
            key -> Faults.contained("rolling a block's loot", () -> sample(Block.stateById(key))));
    }

    private Map<String, Double> sample(BlockState state) {
        ItemStack tool = Stream.of(Items.NETHERITE_PICKAXE, Items.NETHERITE_SHOVEL, Items.NETHERITE_AXE,
                Items.NETHERITE_HOE, Items.NETHERITE_SWORD).map(ItemStack::new)
            .filter(stack -> !state.requiresCorrectToolForDrops() || stack.isCorrectToolForDrops(state))
            .findFirst().orElse(ItemStack.EMPTY);
        // Some tables, such as snow's, give nothing unless somebody broke the block.
        Entity breaker = new AgentEntity(Aimc.AGENT.get(), level);
        Map<String, Double> mean = new TreeMap<>();
        for (int roll = 0; roll < ROLLS; roll++) {
            Block.getDrops(state, level, level.getSharedSpawnPos(), null, breaker, tool).stream()
                .filter(drop -> !drop.isEmpty()).forEach(drop ->
                    mean.merge(LiveContent.id(drop.getItem()), (double) drop.getCount() / ROLLS, Double::sum));
        }
        return mean;
    }
}
