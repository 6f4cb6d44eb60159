package aimc.game.world;

import aimc.core.port.Harvest;
import aimc.core.port.Stack;
import aimc.core.port.Verdict;
import aimc.game.entity.AgentEntity;
import java.util.List;
import net.minecraft.world.food.FoodProperties;
import net.minecraft.world.item.ItemStack;

/** An agent's eating. */
final class Meal {
    private Meal() { }

    /** The game gives a bowl or a bottle back only to a player, so that is done here. */
    static Harvest eat(AgentEntity agent) {
        ItemStack stack = agent.getMainHandItem();
        FoodProperties food = stack.getFoodProperties(agent);
        if (food == null) {
            return new Harvest(Verdict.NO_EFFECT, List.of(), List.of());
        }
        ItemStack dish = food.usingConvertsTo().orElseGet(stack::getCraftingRemainingItem).copy();
        agent.eat(agent.level(), stack, food);
        agent.heal(food.nutrition());
        int kept = dish.isEmpty() ? 0 : agent.items().stow(dish);
        ItemStack spilled = dish.copyWithCount(dish.getCount() - kept);
        List<Stack> left = described(spilled);
        agent.spawnAtLocation(spilled);
        return new Harvest(Verdict.DONE, described(dish.copyWithCount(kept)), left);
    }

    private static List<Stack> described(ItemStack stack) {
        return stack.isEmpty() ? List.of() : List.of(Convert.stack(stack));
    }
}
