package aimc.sandbox.data;

/**
 * A kind of entity.
 *
 * @param health full health, or 0 for what is not alive
 */
public record EntityType(String id, double width, double height, float health) {
    /** The size of a baby. */
    public EntityType halved() {
        return new EntityType(id, width / 2, height / 2, health);
    }
}
