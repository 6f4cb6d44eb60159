package aimc.sandbox.menus;

import aimc.core.content.Recipe;
import aimc.sandbox.items.ItemStack;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** Its buttons are the recipes for the block that is in it. */
public final class Stonecutter extends Bench {
    private Recipe chosen;

    public Stonecutter(User user) {
        super(user, "stonecutter", 1);
    }

    private List<Recipe> recipes() {
        return user.data().recipes("minecraft:stonecutting").stream()
            .filter(recipe -> recipe.ingredients().get(0).contains(inputs.get(0).item()))
            .sorted(Comparator.comparing(Recipe::result)).toList();
    }

    private static ItemStack resultOf(Recipe recipe) {
        return new ItemStack(recipe.result(), recipe.count());
    }

    @Override
    ItemStack result() {
        return chosen != null && recipes().contains(chosen) ? resultOf(chosen) : ItemStack.EMPTY;
    }

    /** The game forgets the choice when the input runs out. */
    @Override
    void pay() {
        inputs.take(0, 1);
        chosen = inputs.get(0).isEmpty() ? null : chosen;
    }

    @Override
    public List<Integer> numbers() {
        return List.of(chosen == null ? -1 : recipes().indexOf(chosen));
    }

    @Override
    public List<Button> buttons() {
        List<Recipe> recipes = recipes();
        return IntStream.range(0, recipes.size())
            .mapToObj(id -> new Button(id, "", List.of(), resultOf(recipes.get(id)).describe(), 0, null)).toList();
    }

    @Override
    public boolean press(int button) {
        if (button >= recipes().size()) {
            return false;
        }
        chosen = recipes().get(button);
        return true;
    }
}
