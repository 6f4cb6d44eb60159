package aimc.core.content;

/**
 * An item. Its parts are null where they do not apply.
 *
 * @param durability uses, or 0 if it does not wear
 * @param places the block that it places
 * @param fuelTicks burn time in a furnace, or 0
 * @param remainder the item left behind when it is used in crafting
 */
public record ItemType(
    String id, int stackSize, int durability, String places, Tool tool, int fuelTicks, String remainder,
    Weapon weapon, Armour armour, Food food
) {
    /** One that is no weapon, armour or food. */
    public ItemType(
        String id, int stackSize, int durability, String places, Tool tool, int fuelTicks, String remainder
    ) {
        this(id, stackSize, durability, places, tool, fuelTicks, remainder, null, null, null);
    }

    public ItemType with(Weapon asWeapon, Armour asArmour, Food asFood) {
        return new ItemType(id, stackSize, durability, places, tool, fuelTicks, remainder, asWeapon, asArmour, asFood);
    }
}
