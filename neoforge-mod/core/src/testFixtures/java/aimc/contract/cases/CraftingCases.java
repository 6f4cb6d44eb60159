package aimc.contract.cases;

import aimc.contract.Scene;
import aimc.core.content.Recipe;
import aimc.core.port.Harvest;
import aimc.core.port.Verdict;
import java.util.List;

/** Crafting and eating, and the bottles and bowls that they leave. */
public final class CraftingCases extends Scene {
    public void aShapedRecipeTakesOneItemForEachCell() {
        give(5, "iron_ingot 3");
        expect("the harvest", gained(stack("shears", 1)),
            body.craft(recipe("shears", "iron_ingot"), List.of(-1, 5, 5, -1)));
        expect("what is left", stack("iron_ingot", 1), inventory.get(5));
    }

    public void aRecipeRefusesOtherItems() {
        give(5, "dirt 2");
        expect("the verdict", Verdict.NO_EFFECT,
            body.craft(recipe("shears", "iron_ingot"), List.of(-1, 5, 5, -1)).verdict());
        expect("what is left", stack("dirt", 2), inventory.get(5));
    }

    public void theRemainderIsGainedToo() {
        give(0, "honey_bottle 2");
        expect("the harvest", gained(stack("sugar", 3), stack("glass_bottle", 1)),
            body.craft(recipe("sugar", "honey_bottle"), List.of(0)));
    }

    public void aResultThatDoesNotFitIsDropped() {
        give(0, "oak_log 2");
        fillInventory(1);
        expect("the harvest", new Harvest(Verdict.DONE, List.of(), List.of(stack("oak_planks", 4))),
            body.craft(recipe("oak_planks", "oak_log"), List.of(0)));
        expect("the planks on the ground", 4, dropped("oak_planks"));
    }

    public void foodHealsByItsNutritionUpToFullHealth() {
        hold("bread 3");
        body.teleport(feet(0, 9, 0));
        after(25, () -> {
            expectNear("the health after a fall", 14, body.health());
            expect("the harvest", gained(), body.eat());
            expectNear("the health after one loaf", 19, body.health());
            body.eat();
            expectNear("the health after two", 20, body.health());
            expect("what is left", stack("bread", 1), inventory.get(0));
        });
    }

    public void aMealLeavesItsBowlOrBottle() {
        hold("honey_bottle 2");
        expect("what honey leaves", gained(stack("glass_bottle", 1)), body.eat());
        expect("the honey", stack("honey_bottle", 1), inventory.get(0));
        hold("mushroom_stew");
        expect("what stew leaves", gained(stack("bowl", 1)), body.eat());
    }

    public void onlyFoodIsEaten() {
        hold("stick");
        expect("the verdict", Verdict.NO_EFFECT, body.eat().verdict());
        expect("what is left", stack("stick", 1), inventory.get(0));
    }

    private Recipe recipe(String result, String ingredient) {
        return game.content().recipes().stream().filter(recipe -> recipe.result().equals(id(result))
            && recipe.ingredients().stream().anyMatch(options -> options.contains(id(ingredient))))
            .findFirst().orElseThrow();
    }
}
