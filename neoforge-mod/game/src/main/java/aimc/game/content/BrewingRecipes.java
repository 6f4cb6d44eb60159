package aimc.game.content;

import aimc.core.content.Recipe;
import aimc.core.port.Stack;
import java.util.ArrayList;
import java.util.List;
import net.minecraft.core.Holder;
import net.minecraft.core.component.DataComponents;
import net.minecraft.core.registries.BuiltInRegistries;
import net.minecraft.world.item.Item;
import net.minecraft.world.item.ItemStack;
import net.minecraft.world.item.Items;
import net.minecraft.world.item.alchemy.PotionBrewing;
import net.minecraft.world.item.alchemy.PotionContents;

/** What a brewing stand makes. The game lists no such recipes, so each potion is tried with each ingredient. */
final class BrewingRecipes {
    private BrewingRecipes() { }

    static List<Recipe> of(PotionBrewing brewing) {
        List<ItemStack> ingredients =
            BuiltInRegistries.ITEM.stream().map(ItemStack::new).filter(brewing::isIngredient).toList();
        List<Recipe> recipes = new ArrayList<>();
        for (Item kind : List.of(Items.POTION, Items.SPLASH_POTION, Items.LINGERING_POTION)) {
            BuiltInRegistries.POTION.holders().map(potion -> PotionContents.createItemStack(kind, potion))
                .forEach(bottle -> ingredients.stream().filter(ingredient -> brewing.hasMix(bottle, ingredient))
                    .forEach(ingredient -> recipes.add(Recipe.brewing(key(bottle),
                        LiveContent.id(ingredient.getItem()), key(brewing.mix(ingredient, bottle))))));
        }
        return recipes;
    }

    private static String key(ItemStack bottle) {
        return Stack.key(LiveContent.id(bottle.getItem()), bottle.getOrDefault(DataComponents.POTION_CONTENTS,
            PotionContents.EMPTY).potion().map(Holder::getRegisteredName).orElse(""));
    }
}
