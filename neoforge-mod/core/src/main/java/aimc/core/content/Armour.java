package aimc.core.content;

/** What an item does when it is worn. {@code slot} is the agent's: 28 for the feet, up to 31 for the head. */
public record Armour(int slot, int points, float toughness) { }
