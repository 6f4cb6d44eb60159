package aimc.core.content;

/**
 * What an item does when it is eaten. An agent has no hunger, so it gains the nutrition as health.
 *
 * @param harmful it may poison, sicken or teleport the eater
 * @param precious it has good effects, and is kept for an emergency
 */
public record Food(int nutrition, boolean harmful, boolean precious) { }
