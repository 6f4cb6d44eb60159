package aimc.core.port;

/**
 * What a mob can do to an agent, as a player would know or see it.
 *
 * @param damage of one blow or shot, at the world's difficulty and before armour
 * @param speed the attribute, which is 0.23 for a zombie
 * @param windUp for how many ticks its bow has been drawn, or its fuse has burnt
 */
public record Attack(float damage, double speed, int windUp) {
    public static final Attack NONE = new Attack(0, 0, 0);
}
