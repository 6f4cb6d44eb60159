package aimc.sandbox.machines;

import aimc.core.content.Recipe;
import aimc.sandbox.data.BlockState;
import aimc.sandbox.data.GameData;
import aimc.sandbox.items.ItemStack;
import aimc.sandbox.items.Slots;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A pack's block that has recipes of its own, as a mod's machine would. It is worked only through its menu, which has
 * a slot for each ingredient and one for the result. Button N starts its Nth recipe, which runs while it has inputs.
 * Its numbers are that button, or -1, the ticks done and the ticks needed.
 */
public final class PackMachine implements Machine {
    private final List<Recipe> recipes;
    private final Slots slots;
    private int chosen = -1;
    private int progress;

    public PackMachine(GameData data, BlockState block, Slots slots) {
        this.slots = slots;
        recipes = data.recipes(block.block());
    }

    /** 0 for any other block. */
    public static int slotCount(GameData data, BlockState block) {
        return block.block().startsWith("minecraft:") ? 0
            : data.recipes(block.block()).stream().mapToInt(recipe -> recipe.ingredients().size() + 1).max().orElse(0);
    }

    static boolean accepts(GameData data, BlockState block, int slot, String item) {
        return data.recipes(block.block()).stream().map(Recipe::ingredients)
            .anyMatch(needed -> slot < needed.size() && needed.get(slot).contains(item));
    }

    @Override
    public void tick() {
        Recipe recipe = chosen < 0 ? null : recipes.get(chosen);
        if (recipe == null || !isReady(recipe)) {
            progress = 0;
        } else if (++progress >= recipe.ticks()) {
            progress = 0;
            IntStream.range(0, recipe.ingredients().size()).forEach(slot -> slots.take(slot, 1));
            slots.addAt(slots.size() - 1, new ItemStack(recipe.result(), recipe.count()));
        }
    }

    private boolean isReady(Recipe recipe) {
        return slots.fitsAt(slots.size() - 1, new ItemStack(recipe.result(), recipe.count()))
            && IntStream.range(0, recipe.ingredients().size())
                .allMatch(slot -> recipe.ingredients().get(slot).contains(slots.get(slot).item()));
    }

    @Override
    public boolean press(int button) {
        if (button >= recipes.size()) {
            return false;
        }
        restore(List.of(button, 0));
        return true;
    }

    @Override
    public List<Integer> numbers() {
        return List.of(chosen, progress, chosen < 0 ? 0 : recipes.get(chosen).ticks());
    }

    @Override
    public void restore(List<Integer> numbers) {
        chosen = numbers.get(0) < recipes.size() ? numbers.get(0) : -1;
        progress = numbers.get(1);
    }
}
