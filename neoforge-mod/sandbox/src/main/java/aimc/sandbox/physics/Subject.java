package aimc.sandbox.physics;

/** The entity that a {@link Mover} carries, and that its surroundings act on. */
public interface Subject {
    /** {@code cause} is a damage type's id. */
    void hurt(float amount, String cause);

    /** It has hit the ground after falling so many blocks. */
    default void landed(float distance) { }
}
