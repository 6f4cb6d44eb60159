package aimc.core.content;

import java.util.List;

/**
 * A recipe with fixed ingredients and result. One of {@code minecraft:smithing} takes a template, a base and an
 * addition. One of {@code minecraft:brewing} takes a bottle and an ingredient, and names potions by their keys.
 *
 * @param type the recipe type's id, such as {@code minecraft:crafting} or {@code minecraft:smelting}
 * @param ingredients the items that each slot accepts; a shaped recipe lists its rows, with empty lists for gaps
 * @param width the row length of a shaped recipe, otherwise 0
 * @param ticks cooking time, otherwise 0
 */
public record Recipe(
    String id, String type, List<List<String>> ingredients, int width, String result, int count, int ticks
) {
    public static Recipe brewing(String bottle, String ingredient, String result) {
        return new Recipe(bottle + "+" + ingredient, "minecraft:brewing",
            List.of(List.of(bottle), List.of(ingredient)), 0, result, 1, 0);
    }
}
