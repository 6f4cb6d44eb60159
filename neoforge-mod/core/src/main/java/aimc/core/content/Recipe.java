package aimc.core.content;

import java.util.List;

/**
 * A recipe with fixed ingredients and result.
 *
 * @param type the recipe type's id, such as {@code minecraft:crafting} or {@code minecraft:smelting}
 * @param ingredients the items that each slot accepts; a shaped recipe lists its rows, with empty lists for gaps
 * @param width the row length of a shaped recipe, otherwise 0
 * @param ticks cooking time, otherwise 0
 */
public record Recipe(
    String id, String type, List<List<String>> ingredients, int width, String result, int count, int ticks
) { }
