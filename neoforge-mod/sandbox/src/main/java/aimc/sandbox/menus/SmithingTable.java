package aimc.sandbox.menus;

import aimc.core.content.Recipe;
import aimc.sandbox.items.ItemStack;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** It upgrades gear, which keeps its wear, name and enchantments. Trims are left out. */
public final class SmithingTable extends Bench {
    private static final int BASE = 1;

    public SmithingTable(User user) {
        super(user, "smithing", 3);
    }

    private Stream<Recipe> recipes() {
        return user.data().recipes("minecraft:smithing").stream();
    }

    @Override
    int limit(int slot, ItemStack stack) {
        return recipes().anyMatch(each -> each.ingredients().get(slot).contains(stack.item())) ? Integer.MAX_VALUE : 0;
    }

    @Override
    ItemStack result() {
        return recipes().filter(recipe -> IntStream.range(0, inputs.size())
                .allMatch(slot -> recipe.ingredients().get(slot).contains(inputs.get(slot).item())))
            .findFirst().map(recipe -> inputs.get(BASE).withItem(recipe.result()).withCount(recipe.count()))
            .orElse(ItemStack.EMPTY);
    }

    @Override
    void pay() {
        IntStream.range(0, inputs.size()).forEach(slot -> inputs.take(slot, 1));
    }
}
