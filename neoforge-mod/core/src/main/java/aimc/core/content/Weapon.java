package aimc.core.content;

/** What an item does in the main hand. {@code perSecond} is blows at full strength. */
public record Weapon(float damage, float perSecond) {
    public static final Weapon FIST = new Weapon(1, 4);
}
