package aimc.game.world;

import aimc.core.port.Harvest;
import aimc.core.port.Verdict;
import aimc.game.entity.AgentEntity;
import java.util.List;
import net.minecraft.world.food.FoodProperties;
import net.minecraft.world.item.ItemStack;

/** An agent's eating. */
final class Eating {
    private Eating() { }

    /** The item decides what is left of it. It is given one alone, as only then does it return its bottle. */
    static Harvest eat(AgentEntity agent) {
        ItemStack stack = agent.getMainHandItem();
        FoodProperties food = stack.getFoodProperties(agent);
        if (food == null) {
            return new Harvest(Verdict.NO_EFFECT, List.of(), List.of());
        }
        ItemStack left = stack.copyWithCount(1).finishUsingItem(agent.level(), agent);
        stack.shrink(1);
        agent.heal(food.nutrition());
        // The game gives a bowl back only to a player.
        return Crafting.stow(agent, List.of(left.isEmpty() ? food.usingConvertsTo().orElse(ItemStack.EMPTY) : left));
    }
}
