package aimc.core.content;

/**
 * An item. {@code places}, {@code tool} and {@code remainder} are null where they do not apply.
 *
 * @param durability uses, or 0 if it does not wear
 * @param places the block that it places
 * @param fuelTicks burn time in a furnace, or 0
 * @param remainder the item left behind when it is used in crafting
 */
public record ItemType(
    String id, int stackSize, int durability, String places, Tool tool, int fuelTicks, String remainder
) { }
