package aimc.game.world;

import aimc.core.content.Recipe;
import aimc.core.port.Harvest;
import aimc.core.port.Stack;
import aimc.core.port.Verdict;
import aimc.game.entity.AgentEntity;
import java.util.ArrayList;
import java.util.List;
import net.minecraft.resources.ResourceLocation;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.world.SimpleContainer;
import net.minecraft.world.item.ItemStack;
import net.minecraft.world.item.crafting.CraftingInput;
import net.minecraft.world.item.crafting.CraftingRecipe;
import net.minecraft.world.item.crafting.RecipeHolder;
import net.minecraft.world.level.GameRules;
import net.neoforged.neoforge.common.CommonHooks;
import net.neoforged.neoforge.event.EventHooks;

/** One use of a recipe. It works on copies, so that a recipe that throws costs nothing. */
record Crafting(AgentFakePlayer player, AgentEntity agent) {
    private static final int GRID = 3;

    Harvest craft(Recipe wanted, List<Integer> slots) {
        ServerLevel level = player.serverLevel();
        // The fake player has no recipe book, so it cannot tell what its owner has unlocked.
        if (player.ownerIsSpectator() || level.getGameRules().getBoolean(GameRules.RULE_LIMITED_CRAFTING)) {
            return new Harvest(Verdict.PROTECTED, List.of(), List.of());
        }
        List<ItemStack> grid = new ArrayList<>(slots.stream()
            .map(slot -> slot < 0 ? ItemStack.EMPTY : agent.items().getItem(slot).copyWithCount(1)).toList());
        int width = wanted.width() > 0 ? wanted.width() : GRID;
        while (grid.size() % width != 0) {
            grid.add(ItemStack.EMPTY);
        }
        CraftingInput input = CraftingInput.of(width, grid.size() / width, grid);
        List<ItemStack> made = level.getRecipeManager().byKey(ResourceLocation.parse(wanted.id()))
            .map(RecipeHolder::value).filter(CraftingRecipe.class::isInstance)
            .map(recipe -> make((CraftingRecipe) recipe, input)).orElse(List.of());
        if (made.isEmpty()) {
            return new Harvest(Verdict.NO_EFFECT, List.of(), List.of());
        }
        slots.stream().filter(slot -> slot >= 0).forEach(slot -> agent.items().removeItem(slot, 1));
        return stow(agent, made);
    }

    /** The result and then the remainders, or nothing if the recipe will not have these items. */
    private List<ItemStack> make(CraftingRecipe recipe, CraftingInput input) {
        ServerLevel level = player.serverLevel();
        ItemStack result = recipe.matches(input, level) ? recipe.assemble(input, level.registryAccess()).copy()
            : ItemStack.EMPTY;
        if (result.isEmpty() || !result.isItemEnabled(level.enabledFeatures())) {
            return List.of();
        }
        result.onCraftedBy(level, player, result.getCount());
        EventHooks.firePlayerCraftingEvent(player, result,
            new SimpleContainer(input.items().toArray(ItemStack[]::new)));
        List<ItemStack> made = new ArrayList<>(List.of(result));
        CommonHooks.setCraftingPlayer(player);
        try {
            made.addAll(recipe.getRemainingItems(input));
        } finally {
            CommonHooks.setCraftingPlayer(null);
        }
        return made;
    }

    /** Gives the agent copies, and drops at its feet what does not fit. */
    static Harvest stow(AgentEntity agent, List<ItemStack> made) {
        List<Stack> gained = new ArrayList<>();
        List<Stack> spilled = new ArrayList<>();
        for (ItemStack stack : made) {
            int room = stack.isEmpty() ? 0 : agent.items().roomFor(stack);
            gained.add(Convert.stack(stack.copyWithCount(room)));
            spilled.add(Convert.stack(stack.copyWithCount(stack.getCount() - room)));
            agent.items().stowOrDrop(stack);
        }
        gained.removeIf(Stack::isEmpty);
        spilled.removeIf(Stack::isEmpty);
        return new Harvest(Verdict.DONE, gained, spilled);
    }
}
